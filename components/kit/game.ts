// What a game says of itself, and what the kit hands it.
import type { Say, Wording } from '../elements/core/phrases.js';
import type { Move, Phase, Recording, Rules } from '../rules/game.js';
import type { Sentence } from './controllers/announcer.js';
import type { Dialogs } from './controllers/dialogs.js';
import type { InputModality } from './controllers/input-modality.js';
import type { Note, Tune } from './notes.js';
import type { KitPhrase } from './phrases.js';

export type GameState = 'idle' | 'paused' | Phase;

/** The version of the rules and the options of every game, as a recording has them. */
export interface Preset extends Pick<Recording, 'rules' | 'options'> {
  /** The page ranks games with these options, and no others, whatever the rules say. */
  readonly ranked?: boolean;
}

export type Settings = Readonly<Record<string, string | number | boolean>>;

/** The values that each setting may take. The first is its default. */
export type Choices = Readonly<Record<string, readonly Settings[string][]>>;

/** By setting: the one value that it has, or a list of those that the player may choose from. */
export type FixedSettings<Own = Settings> = {
  readonly [Name in keyof Own]?: Own[Name] | readonly Own[Name][];
};

/** A game's `static game`. */
export interface Game {
  /** Every version of its rules that was ever released. New games use the highest; a recording uses its own. */
  readonly versions: readonly Rules[];
  /** Its English, by key. A key that the kit has too replaces the kit's phrase. */
  readonly phrases?: Readonly<Record<string, string>>;
  /** The English of elements whose phrases it says too, by tag. Their translations come with them. */
  readonly borrowed?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** For a phrase that names a key or a click: which phrase takes its place for another way of playing. */
  readonly byHands?: Readonly<Record<string, Partial<Record<InputModality['using'], string>>>>;
  /** By default there is only `muted`. */
  readonly settings?: Choices;
  /** What is fixed in a page that sets `--pairs-color-brand`, so that no setting undoes its brand. */
  readonly fixedInBrand?: FixedSettings;
  /** Loops while a game is under way. */
  readonly music?: Tune;
}

export type StateOf<G extends Game> = ReturnType<G['versions'][number]['start']>;
export type OptionsOf<G extends Game> = Parameters<G['versions'][number]['start']>[1];
type BorrowedBy<G> = G extends { borrowed: Record<string, infer Book> } ? keyof Book & string : never;
export type PhraseOf<G extends Game> = (keyof NonNullable<G['phrases']> & string) | BorrowedBy<G> | KitPhrase;
export type SettingsOf<G extends Game> = G extends { settings: infer Offered extends Choices }
  ? { readonly [Name in keyof Offered]: Offered[Name][number] }
  : { readonly muted: boolean };

/** What the kit's controls need of a scene, whichever game it is of. */
export interface BasicScene {
  /** The rules of the game on show, or of the next one. */
  readonly rules: Rules;
  /** Milliseconds in play. */
  readonly time: number;
  /** `starting` is while a round or a replay is on its way. */
  readonly status: GameState | 'starting';
  readonly isReplay: boolean;
  /** Whether the page has fixed the options with `preset`, so that settings which would change them are not on offer. */
  readonly hasPreset: boolean;
  /** Undefined for a game with no `muted` setting, or a fixed one. */
  readonly isMuted?: boolean;
  /** That the game is unranked, and why. Empty for a ranked game, in a replay, and in a page that ranks nothing. */
  readonly unranked: string;
  /** To hand on to the elements inside. */
  readonly wording?: Wording<string>;
  readonly say: Say<KitPhrase>;
  /** The nearest `lang`, for `Intl`. */
  readonly language: string;
  /** A figure that stands alone, as the language writes it. */
  readonly number: (value: number, options?: Intl.NumberFormatOptions) => string;
  readonly dialogs: Dialogs<KitPhrase>;
  /** A copy of the page's picture for a slot, if it gave one. `into` is the slot that the copy is to go in. */
  readonly artwork: (slot: string, into?: string) => unknown;
  /** The `alt` or `aria-label` of the page's picture for a slot: empty if it has neither, and undefined with no picture. */
  readonly artworkName: (slot: string) => string | undefined;
  /** Plays a move. False when the rules refuse it, while paused, and in a replay. */
  readonly move: (type: string, value?: number, text?: string) => boolean;
  readonly start: () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  /** Drops the game with no ending, and goes back to `idle`. */
  readonly quit: () => void;
  readonly toggleSound: () => void;
}

/** All that a picture is drawn from, and all that the player can ask for. */
export interface Scene<G extends Game = Game> extends Omit<BasicScene, 'say' | 'dialogs'> {
  /** The rules' state. There is none before a game begins. */
  readonly state?: StateOf<G>;
  readonly settings: SettingsOf<G>;
  /** The values that the player may choose from. A fixed setting has none, and needs no control. */
  readonly choices: { readonly [Name in keyof SettingsOf<G>]?: readonly SettingsOf<G>[Name][] };
  readonly say: Say<PhraseOf<G>>;
  readonly dialogs: Dialogs<PhraseOf<G>>;
  /** Changes settings at the player's wish, and tells the page. */
  readonly choose: (changes: Partial<SettingsOf<G>>) => void;
}

/** Something that has happened to a game, played or replayed. `drop` is its being left or replaced. */
export type Change<State> = {
  readonly state: State;
  readonly time: number;
  /** The state and the play time from just before. */
  readonly before: State;
  readonly since: number;
} & (
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'begin' | 'time' | 'pause' | 'resume' | 'drop'; readonly move?: undefined }
);

export interface Reaction {
  /** Sentences for screen readers. Empty ones are left out. */
  readonly announce?: Sentence | readonly Sentence[];
  readonly sound?: readonly Note[];
}

/** The play time at which the picture next changes by itself, or that it changes on every frame. */
export type NextChange = number | 'frame' | undefined;
