import type { Deck } from './deck.js';

/** One thing that happened in a game. */
export interface Move {
  /** Whole milliseconds in play. Pauses and the breaks between levels do not count. */
  readonly t: number;
  readonly type: string;
  /** Which card, pad or side, for the types that need one. */
  readonly value?: number;
  /** What the player wrote, for the types that need it. Its `length` is at most `MOST_TEXT`. */
  readonly text?: string;
}

/** As long as a face of a stored deck can be. */
export const MOST_TEXT = 200;

/** A whole game, from which every moment of it can be rebuilt. */
export interface Recording<Options = unknown> {
  /** The version of this format. */
  readonly version: 1;
  readonly game: string;
  /** The version of the game's rules. */
  readonly rules: number;
  readonly options: Options;
  readonly seed: string;
  readonly moves: readonly Move[];
  /** The deck that it was played with, if any. */
  readonly deck?: Deck;
}

export interface Board {
  readonly id: string;
  readonly label: string;
  /** Most points win, or fewest milliseconds. */
  readonly unit: 'points' | 'milliseconds';
  /** It ranks a part of a game, and so has no boards for days and weeks. */
  readonly isLevel?: boolean;
}

export interface Answer {
  /** The entry that was asked about, by its place in the deck, from 0. */
  readonly entry: number;
  readonly isRight: boolean;
}

export interface EntryMisses {
  /** Its place in the deck, from 0. */
  readonly entry: number;
  readonly misses: number;
}

export interface Outcome<Details = unknown> {
  /** The game's headline figure. */
  readonly score: number;
  /** The board that the headline figure belongs to. */
  readonly board: string;
  /** The entries that the game earned, by board. A game that earned nothing has none. */
  readonly entries: Readonly<Record<string, number>>;
  /** How much of the deck the player knew, from 0 to 1. */
  readonly mark?: number;
  /** In the order in which they were given. */
  readonly answers?: readonly Answer[];
  /** What else is worth keeping, as JSON. */
  readonly details?: Details;
}

declare global {
  /** The type of each game's `details`, by the game's id. A game adds its own line beside its rules. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- The games fill it.
  interface PairsGameDetails {}
}

interface OutcomeOf<Game, Details> extends Outcome {
  readonly game: Game;
  /** What `score` counts. Most points win, or fewest milliseconds. */
  readonly unit: Board['unit'];
  readonly details: Details;
}

/** An outcome as a page hears of it. Checking its `game` gives its `details` their type. */
// eslint-disable-next-line no-undef -- It is declared above, as a global type.
export type GameOutcome<All = PairsGameDetails> = keyof All extends never
  ? OutcomeOf<string, unknown>
  : { [Game in keyof All]: OutcomeOf<Game, All[Game]> }[keyof All];

export interface Progress {
  /** How much of the whole game is done, from 0 to 1. */
  readonly share: number;
  readonly attempts?: number;
}

const ILLEGAL_MOVE = Symbol.for('pairs-illegal-move');

/** What a rules module returns in place of a state when a move cannot be played. */
export class IllegalMove {
  constructor(readonly reason: string) {}

  /** A game may come with its own copy of this package, so `instanceof` holds for every copy's illegal moves. */
  static [Symbol.hasInstance](value: unknown): value is IllegalMove {
    if (this !== IllegalMove) return Function.prototype[Symbol.hasInstance].call(this, value);
    return isRecord(value) && ILLEGAL_MOVE in value;
  }
}
Object.defineProperty(IllegalMove.prototype, ILLEGAL_MOVE, { value: true });

/** The clock runs only while `playing`. */
export type Phase = 'playing' | 'level-clear' | 'over';

/** What somebody asks of a game's options, before they are given defaults and fitted to a deck. */
export type Wanted = Readonly<Record<string, unknown>>;

/** Something about a game that a room's owner or a deck's maker can pick from a list. */
export interface OptionChoice {
  readonly name: string;
  readonly label: string;
  /** The first is the default. */
  readonly values: readonly {
    readonly value: string | number | boolean;
    readonly label: string;
    /** What it asks for, if that is not `{[name]: value}`. */
    readonly wanted?: Wanted;
  }[];
}

/** A game as pure functions of an immutable state. The element and the server run the same ones. */
export interface Rules<State = unknown, Options = unknown> {
  readonly game: string;
  readonly title: string;
  readonly version: number;
  readonly boards: readonly Board[];
  /** Whether it can be played with a deck, which `start` is then handed. */
  readonly takesDeck?: boolean;
  readonly choices?: readonly OptionChoice[];
  /** Reads options from outside. Undefined when they are not this game's. */
  readOptions(raw: unknown): Options | undefined;
  /** The options for what is wanted and for the deck, or a sentence on why there are none. By default, `readOptions`. */
  fitOptions?(wanted: Wanted, deck?: Deck): Options | string | undefined;
  /** Whether games with these options compete on the boards. */
  isRanked(options: Options): boolean;
  /** False where games with these options earn no entry, even in a room. */
  hasScore?(options: Options): boolean;
  start(seed: string, options: Options, deck?: Deck): State;
  /** Called through `advance`, which has already checked the phase and the deadline. */
  play(state: State, move: Move): State | IllegalMove;
  phase(state: State): Phase;
  /** When a move of type `timeout` falls due unless the player acts first. */
  deadline?(state: State): number | undefined;
  outcome(state: State): Outcome;
  /** How far a player has got, for a race. Without it, a race goes by the score. */
  progress?(state: State): Progress;
  /** How many of a deck's entries one game deals. Without it, all of them. */
  dealt?(options: Options, deck: Deck): number;
  /** How often each entry of a recording's deck was missed. Without it, the outcome's wrong `answers` count. */
  misses?(recording: Recording<Options>): readonly EntryMisses[];
}

export const TIMEOUT = 'timeout';

/** Whether the player gave the game up, which they do with a move of type `end`. */
export const wasQuit = (moves: readonly Move[]): boolean => moves.at(-1)?.type === 'end';

/** Plays one move, after the checks that every game shares. */
export function advance<State>(rules: Rules<State>, state: State, move: Move): State | IllegalMove {
  if (rules.phase(state) === 'over') return new IllegalMove('the game is already over');
  if (move.text && move.text.length > MOST_TEXT) return new IllegalMove('its text is too long');
  const deadline = rules.deadline?.(state) ?? Infinity;
  if (move.type === TIMEOUT) {
    if (move.t !== deadline) return new IllegalMove('time does not run out at that moment');
  } else if (move.t >= deadline) {
    return new IllegalMove('time had already run out');
  }
  return rules.play(state, move);
}

/** The state after `moves`, or the first of them that cannot be played. */
export function replay<State, Options>(
  rules: Rules<State, Options>,
  { seed, options, deck, moves }: Pick<Recording<Options>, 'seed' | 'options' | 'deck' | 'moves'>,
): State | IllegalMove {
  let state = rules.start(seed, options, deck);
  let time = 0;
  for (const [index, move] of moves.entries()) {
    const next =
      Number.isSafeInteger(move.t) && move.t >= time
        ? advance(rules, state, move)
        : new IllegalMove('its time is not whole milliseconds in order');
    if (next instanceof IllegalMove) return new IllegalMove(`Move ${index + 1} is illegal: ${next.reason}.`);
    state = next;
    time = move.t;
  }
  return state;
}

export function outcomeOf<State>(rules: Rules<State>, state: State): GameOutcome {
  const outcome = rules.outcome(state);
  const unit = rules.boards.find(({ id }) => id === outcome.board)?.unit ?? 'points';
  return { ...outcome, game: rules.game, unit } as GameOutcome;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
