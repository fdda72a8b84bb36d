import { type CSSResultGroup, html } from 'lit';
import { property } from 'lit/decorators/property.js';
import { type Clock, systemClock } from '../platform/clock.js';
import { PairsElement } from '../elements/core/pairs-element.js';
import type { Say, Wording } from '../elements/core/phrases.js';
import type { Deck } from '../rules/deck.js';
import type { Progress, Recording, Rules } from '../rules/game.js';
import { pickVersion } from '../rules/recording.js';
import type { Round } from '../rules/round.js';
import { wideStyles } from '../styles/wide.styles.js';
import { Announcer } from './controllers/announcer.js';
import { Artwork } from './controllers/artwork.js';
import { Dialogs } from './controllers/dialogs.js';
import { FocusKeeper } from './controllers/focus-keeper.js';
import { gamePhrases, type InnerPhrase } from './controllers/game-phrases.js';
import { InputModality } from './controllers/input-modality.js';
import { KeyHandler, type Keys } from './controllers/key-handler.js';
import { Play } from './controllers/play.js';
import { Preferences } from './controllers/preferences.js';
import { Records } from './controllers/records.js';
import { Replay } from './controllers/replay.js';
import { Sound } from './controllers/sound.js';
import { Starter } from './controllers/starter.js';
import { TapGuard } from './controllers/tap-guard.js';
import { finalScore } from './controls/result.js';
import { PairsStateEvent } from './events.js';
import type * as Kit from './game.js';
import type {
  FixedSettings,
  Game,
  GameState,
  OptionsOf,
  PhraseOf,
  Preset,
  SettingsOf,
  StateOf,
} from './game.js';
import { gameStyles } from './game.styles.js';

/**
 * What every game is built on. A game draws itself from its rules' state and the play time, and keeps no timer,
 * which is what lets it pause, restart and replay with nothing left over.
 *
 * @fires {PairsStartEvent} pairs-start - A game is about to start. Answer with `respondWith(round)`, or only a seed, to make it ranked.
 * @fires {PairsStateEvent} pairs-state - The game's state changed. The detail is the new one, and `round` is the round so far.
 * @fires {PairsMoveEvent} pairs-move - A move was played. The detail is the recording so far.
 * @fires {PairsOverEvent} pairs-over - The game ended. Its score is in `outcome`. The detail is its recording, and `round` is the round that it was played in.
 * @fires {PairsSettingsEvent} pairs-settings - The player changed a setting.
 * @slot logo - A picture or text in place of the game's name on its title screen. Give a picture an `alt`.
 * @slot result-art - A picture beside the result, in place of any that the game has.
 * @csspart primary - The main button of each screen and dialog. It is also a `button`.
 * @csspart title - The heading that holds the game's name.
 * @csspart dialog-heading - The heading of each dialog.
 * @csspart record - What a result says of a new best or a personal rank.
 * @csspart playback - The replay controls, shown when there is a `recording`.
 * @csspart slow-start - The offer to play unranked, shown while the round is slow to come.
 * @csspart problem - The message shown in place of the game when an attribute is wrong.
 */
export abstract class GameElement<G extends Game = Game> extends PairsElement {
  static override styles: CSSResultGroup = [PairsElement.styles, wideStyles, gameStyles];
  static game: Game;

  /** Where the game stands. Read it; the game sets it. */
  @property({ reflect: true }) state: GameState = 'idle';

  /** Fixes the deal. A game with a fixed deal is never ranked. */
  @property() seed?: string;

  /** Fixes `{rules, options}`, the version and the options of every game, as a recording has them. With `ranked: true`, those options and no others are ranked. JSON as an attribute. */
  @property({ type: Object }) preset?: Preset | null;

  /** Settings that the player cannot change, which then have no control, as in `{"muted": true}`. A list is the values that they may choose from. JSON as an attribute. */
  @property({ type: Object, attribute: 'fixed-settings' }) fixedSettings?: FixedSettings<
    SettingsOf<G>
  > | null;

  /** Who is playing, by an id that outlasts their name. Each id has its own settings, saves and records. */
  @property({ attribute: 'player-id' }) playerId?: string;

  /** What the keys that the element uses in `localStorage` start with. */
  @property({ attribute: 'storage-prefix' }) storagePrefix = 'pairs-arcade:';

  /** The player's bests from elsewhere, by board, as in `{"pairs-level-1": 540}`. Read as each game begins. A round's `bests` replace them. */
  @property({ attribute: false }) bests: Readonly<Record<string, number>> = {};

  /** The player's scores that wait for a moderator, by board, as in `{"match-up-easy": [1200]}`. They are not bests. */
  @property({ attribute: false }) heldScores: Readonly<Record<string, readonly number[]>> = {};

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<PhraseOf<G> | InnerPhrase>;

  /** Where the game gets its time from. */
  @property({ attribute: false }) clock: Clock = systemClock;

  // Private to JavaScript too, so that a game's own members can have any other names.
  readonly #declared = (this.constructor as typeof GameElement).game;
  readonly #artwork = new Artwork(this);
  readonly #modality = new InputModality(this);
  protected readonly phrases = gamePhrases(this, this.#declared, this.#modality);
  protected readonly say: Say<PhraseOf<G>> = this.phrases.say;
  protected readonly play = new Play(this, this.#declared.versions as Rules<StateOf<G>, OptionsOf<G>>[], {
    say: this.say,
    nextChange: (state, time) => this.nextChange?.(state, time),
    changed: (change) => this.#follow(change),
  });
  protected readonly announcer = new Announcer(this);
  protected readonly records = new Records(this, this.play);
  protected readonly sound = new Sound(this, {
    isMuted: () => Boolean(this.#isMuted),
    music: () => (this.play.isUnderWay && this.state !== 'paused' ? this.#declared.music : undefined),
  });
  readonly #preferences = new Preferences(this, this.play.rules.game, this.#declared);
  readonly #replay = new Replay(this, this.play, { quit: () => this.#quit(), deck: () => this.nextDeck?.() });
  readonly #focusKeeper = new FocusKeeper(this, this.#modality);
  protected readonly dialogs = new Dialogs<PhraseOf<G>>(this, this.play, this.#focusKeeper, this.phrases.say);
  readonly #starter = new Starter(this, {
    play: this.play,
    announcer: this.announcer,
    dialogs: this.dialogs,
    say: this.say,
    quit: () => this.#quit(),
  });
  /** On its way from `startRound` to `start`, which a game may override. */
  #givenRound?: Round;

  constructor() {
    super();
    new KeyHandler(this, () => this.keys?.(this.scene));
    new TapGuard(this, this.play);
  }

  /** A game to replay, with controls, in place of play. JSON as an attribute. */
  @property({ type: Object })
  get recording(): Recording | null | undefined {
    return this.#replay.recording;
  }

  set recording(recording: Recording | null | undefined) {
    this.#replay.load(recording);
  }

  /** The player's settings. Setting some keeps the others, and values that are not on offer are ignored. */
  @property({ attribute: false })
  get settings(): SettingsOf<G> {
    return this.#preferences.settings as SettingsOf<G>;
  }

  set settings(changes: Partial<SettingsOf<G>>) {
    this.#preferences.set(changes);
  }

  /** Milliseconds in play at this instant. */
  get playTime(): number {
    return this.play.now();
  }

  /** Whether a game is waiting for the answer to `pairs-start`. */
  get isStarting(): boolean {
    return this.#starter.isWaiting;
  }

  /** The round of the game under way, with its moves and play time at this instant. `startRound` resumes from it. */
  get currentRound(): Round | undefined {
    return this.play.isUnderWay ? this.play.roundSoFar : undefined;
  }

  /** How far the game on show has got: by its rules' own measure, or else by its score so far. */
  get currentProgress(): Partial<Progress> & { readonly score?: number } {
    const { rules, state } = this.play;
    if (state === undefined) return {};
    try {
      if (!rules.progress) return { score: Math.round(rules.outcome(state).score) };
      const { share, attempts } = rules.progress(state);
      return { share: Math.min(1, Math.max(0, share)), attempts };
    } catch {
      // Rules need have no outcome until a game ends.
      return {};
    }
  }

  /** Starts a new game, dropping any that is under way. */
  start(): void {
    const round = this.#givenRound;
    this.#givenRound = undefined;
    if (this.recording || this.problem()) return;
    this.#quit();
    const rules = pickVersion(this.play.versions, this.preset?.rules);
    const options = this.nextOptions;
    const deck = this.nextDeck?.();
    const header = {
      version: 1,
      game: rules.game,
      rules: rules.version,
      options,
      ...(deck && { deck }),
    } as const;
    const whyNotRanked = this.#isRanked(rules, options, deck)
      ? undefined
      : (this.whyNotRanked?.(options) ?? 'whyOptions');
    this.#starter.start({ header, whyNotRanked }, round);
  }

  /** Starts a game in a round, with no `pairs-start`. If the round has moves or play time, it resumes there, paused. */
  startRound(round: Round): void {
    this.#givenRound = round;
    this.start();
  }

  /** Drops any game with no ending, closes any dialog, and goes back to `idle`. */
  quit(): void {
    if (!this.recording) this.#quit();
  }

  /** Stops the clock and hides the board. In a replay, holds the picture. */
  pause(): void {
    void this.#replay.control((playback) => playback.pause());
    this.play.pause();
  }

  /** Goes on after a pause. In a replay, plays it. */
  resume(): void {
    void this.#replay.control((playback) => playback.play());
    this.play.resume();
  }

  /** In a replay, jumps to the start of a level, from 1. */
  showLevel(level: number): void {
    void this.#replay.control((playback) => playback.seekLevel(level));
  }

  /** Focuses whatever the player is most likely to want next. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.#focusKeeper.focus(options);
  }

  /** The picture. Whatever is marked `data-focus` takes the focus when the game moves on, or it would be lost. */
  protected abstract stage(scene: Kit.Scene<G>): unknown;

  /** The options for the game that is about to start. */
  protected options(): OptionsOf<G> {
    return {};
  }

  /** The deck of the game that is about to start, which its recording keeps. */
  protected nextDeck?(): Deck | undefined;

  /** When the picture next changes with no move made. */
  protected nextChange?(state: StateOf<G>, time: number): Kit.NextChange;

  /** What to announce and what to sound. It is also the place to keep records. */
  protected react?(change: Kit.Change<StateOf<G>>, scene: Kit.Scene<G>): Kit.Reaction | void;

  /** What the keys do, wherever in the game the focus is. */
  protected keys?(scene: Kit.Scene<G>): Keys;

  /** The phrase for why the rules do not rank these options. */
  protected whyNotRanked?(options: OptionsOf<G>): PhraseOf<G> | undefined;

  /** The options that a game would start with now: the preset's, or else its own. */
  protected get nextOptions(): OptionsOf<G> {
    const { preset } = this;
    return preset
      ? pickVersion(this.play.versions, preset.rules).readOptions(preset.options)
      : this.options();
  }

  /** How things stand at this moment. */
  protected get scene(): Kit.Scene<G> {
    const { play, say, settings, wording, dialogs } = this;
    const { rules, state, time } = play;
    const { choices } = this.#preferences;
    const isReplay = Boolean(this.recording);
    return {
      rules,
      state,
      time,
      isReplay,
      hasPreset: Boolean(this.preset),
      isMuted: choices.muted || (isReplay && !('muted' in settings)) ? this.#isMuted : undefined,
      settings,
      choices: choices as Kit.Scene<G>['choices'],
      wording,
      say,
      dialogs,
      status: this.#starter.isWaiting || (isReplay && state === undefined) ? 'starting' : this.state,
      unranked: this.#unrankedNote,
      language: this.phrases.language,
      number: this.phrases.number,
      artwork: this.#artwork.copy,
      artworkName: this.#artwork.nameOf,
      choose: this.#preferences.choose,
      move: (...move) => this.state !== 'paused' && play.move(...move),
      start: () => this.start(),
      pause: () => this.pause(),
      resume: () => this.resume(),
      quit: () => this.#quit(),
      toggleSound: () => this.#toggleSound(),
    };
  }

  protected override problem(): string | undefined {
    const { preset } = this;
    const rules = preset && this.play.versions.find(({ version }) => version === preset.rules);
    const isSound = !preset || rules?.readOptions(preset.options) !== undefined;
    return isSound
      ? (super.problem() ?? this.#preferences.problem)
      : 'The preset must have a version of the rules, and options that it takes.';
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    await this.#focusKeeper.settled();
    return isComplete;
  }

  protected view(): unknown {
    const { scene } = this;
    const isCovered = Boolean(this.dialogs.current);
    return html`<div class="stage" tabindex="-1" ?inert=${isCovered}>${this.stage(scene)}</div>
      ${this.#starter.view()} ${this.#replay.view(scene)} ${this.dialogs.view()}
      <div class="unseen announcer" role="status"></div>
      <div class="unseen focus-detour" tabindex="-1" ?inert=${isCovered}></div>`;
  }

  get #isMuted(): boolean | undefined {
    const muted = this.#preferences.settings.muted as boolean | undefined;
    return this.recording ? (this.#replay.isMuted ?? muted ?? false) : muted;
  }

  /** A page that ranks nothing gets no word of ranks, unless it has worded the reason itself. */
  get #unrankedNote(): string {
    const { say, wording } = this;
    const { reason, whyUnranked: why } = this.play;
    const ranksNothing = why === 'whyNoBoard' || this.#starter.isUnanswered;
    return !reason || (ranksNothing && !wording?.[why as 'whyNoBoard'])
      ? ''
      : say('unrankedBecause', { unranked: say('unranked'), reason });
  }

  #toggleSound(): void {
    if (this.scene.isMuted === undefined) return;
    if (this.recording) this.#replay.isMuted = !this.#isMuted;
    else this.#preferences.choose({ muted: !this.#isMuted });
    this.requestUpdate();
  }

  #isRanked(rules: Rules, options: unknown, deck?: Deck): boolean {
    const { preset } = this;
    // Practice with a deck has other options than the preset's. Only a page that ranks its preset knows the deck.
    return preset?.ranked
      ? JSON.stringify(options) === JSON.stringify(rules.readOptions(preset.options))
      : rules.isRanked(options) && !(deck && rules.takesDeck);
  }

  #quit(): void {
    const wasStarting = this.#starter.isWaiting;
    this.#starter.cancel();
    this.play.drop();
    this.dialogs.close();
    if (wasStarting) this.dispatchEvent(new PairsStateEvent('idle'));
  }

  #follow(change: Kit.Change<StateOf<G>>): void {
    const { scene } = this;
    if (change.type === 'begin') this.records.followPlayer();
    const hasEnded = change.move && this.state === 'over';
    const ending = hasEnded ? [`${this.say('over')}.`, finalScore(scene, change.state)] : undefined;
    const { announce = ending, sound } = this.react?.(change, scene) ?? {};
    const sentences = [announce || []].flat();
    if (sentences.length) this.announcer.announce(...sentences);
    if (sound) this.sound.play(sound);
  }
}
