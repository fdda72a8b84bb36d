import { type CSSResultGroup, html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { IllegalMove, type Move, type Phase, type Recording, replay, type Rules } from '../rules/game.js';
import type { PairsPlayback } from '../elements/pairs-playback/pairs-playback.js';
import { Announcer } from './announcer.js';
import { type Cancel, type Clock, systemClock } from '../elements/core/clock.js';
import { ConfigurableElement } from './configurable-element.js';
import { PairsMoveEvent, PairsOverEvent, PairsStartEvent, type Settings } from './events.js';
import { FocusRelay } from './focus-relay.js';
import { gameStyles } from './game.styles.js';
import { Hands } from './hands.js';
import { icon, SOUND_OFF, SOUND_ON } from '../elements/core/icons.js';
import { PairsElement } from '../elements/core/pairs-element.js';
import { type NextChange, Play } from './play.js';
import { type Question, questionDialog } from './question.js';
import { awaitSeed } from './seed-request.js';
import { freshSeed } from '../elements/core/seed.js';
import { Sound } from './sound.js';
import { ownPrefix } from '../elements/core/storage.js';
import { holdOffTaps, ignoreStrayTaps } from '../elements/core/stray-taps.js';
import type { GamePhrase } from './phrases.js';

export type GameState = 'idle' | 'paused' | Phase;

/**
 * What the games share: starting from a seed, the clock, pausing, recording, replay, sound, announcements and focus.
 * A game draws itself from `game` and `time` alone and keeps no timer, which is what lets it pause, restart and
 * replay with nothing left over.
 *
 * @fires {PairsStartEvent} pairs-start - A game is about to start. Answer with `respondWith(seed)` to make it ranked.
 * @fires {PairsMoveEvent} pairs-move - A move was played. The detail is the recording so far.
 * @fires {PairsOverEvent} pairs-over - The game ended. The detail is its recording.
 * @fires {PairsSettingsEvent} pairs-settings - The player changed a setting.
 * @csspart playback - The replay controls, shown when there is a `recording`.
 * @csspart slow-start - The offer to play unranked, shown while the seed is slow to come.
 * @csspart problem - The message shown in place of the game when an attribute is wrong.
 */
export abstract class GameElement<
  State,
  Options,
  Key extends string,
  Chosen extends Settings = { readonly muted: boolean },
> extends ConfigurableElement<Key | GamePhrase, Chosen> {
  static override styles: CSSResultGroup = [PairsElement.styles, gameStyles];

  /** Where the game stands. Read it; the game sets it. */
  @property({ reflect: true }) state: GameState = 'idle';

  /** Fixes the deal. A game with a fixed deal is never ranked. */
  @property() seed?: string;

  /** A game to replay, with controls, in place of play. JSON as an attribute. */
  @property({ type: Object }) recording?: Recording | null;

  /** Who is playing, by an id that outlasts their name. Each id has its own settings, saves and records. */
  @property({ attribute: 'player-id' }) playerId?: string;

  /** The player's bests from elsewhere, by board, as in `{"pairs-level-1": 540}`. Read as each game begins. */
  @property({ attribute: false }) bests: Readonly<Record<string, number>> = {};

  /** Where the game gets its time from. */
  @property({ attribute: false }) clock: Clock = systemClock;

  /** The rules' state, of the game being played or replayed. */
  @state() protected game?: State;
  /** The play time that is being shown. */
  @state() protected time = 0;
  /** Whether a start is waiting for its seed. */
  @state() protected starting = false;
  /** Why the game is unranked, as a phrase. A ranked game has none. */
  @state() protected whyUnranked?: Key | GamePhrase;

  /** Set while a start is slow: it begins the game without the seed. */
  @state() private stopWaiting?: () => void;
  @state() private asking?: { readonly question: Question<Key>; readonly answer: (isYes: boolean) => void };
  /** A viewer's Mute lasts for the replay, and changes no setting. */
  @state() private isReplayMuted?: boolean;

  protected abstract readonly rules: Rules<State, Options>;
  protected readonly sound = new Sound(() => this.isMuted || !this.isConnected);
  protected readonly hands = new Hands(this);

  private readonly announcer = new Announcer(this);
  private readonly relay = new FocusRelay(this, this.hands);
  private play?: Play<State, Options>;
  private cancelStart?: Cancel;
  private heedStrayTaps?: Cancel;
  private hadFocus = false;

  /** Milliseconds in play at this instant. */
  get playTime(): number {
    return this.play?.now() ?? this.time;
  }

  /** What has the focus, if it is in the game or slotted into it. */
  private get focused(): Element | null {
    return this.shadowRoot?.activeElement ?? this.querySelector(':focus');
  }

  protected get replaying(): boolean {
    return Boolean(this.recording);
  }

  protected get ranked(): boolean {
    return Boolean(this.play) && !this.whyUnranked;
  }

  /** That the game is unranked, and why. Empty for a ranked game and in a replay. */
  protected get unrankedNote(): string {
    const { say, whyUnranked } = this;
    return whyUnranked ? say('unrankedBecause', { unranked: say('unranked'), reason: say(whyUnranked) }) : '';
  }

  private get isMuted(): boolean {
    return (this.replaying ? this.isReplayMuted : undefined) ?? this.settings.muted === true;
  }

  /** Starts a new game, dropping any that is under way. */
  start(): void {
    if (this.replaying || this.problem()) return;
    this.reset();
    const options = this.nextOptions();
    const neverRanked = this.seed ? 'whyFixedDeal' : this.whyNotRanked(options);
    const { game, version: rules } = this.rules;
    const event = new PairsStartEvent({ game, rules, options, ranked: !neverRanked });
    const begin = (why?: GamePhrase, seed = freshSeed()): unknown =>
      this.begin(
        { version: 1, game, rules, options, seed: this.seed || seed, moves: [] },
        neverRanked ?? why,
      );
    this.dispatchEvent(event);
    if (this.seed || !event.response) return void begin('whyNoBoard');
    this.starting = true;
    this.cancelStart = awaitSeed(event.response, this.clock, {
      slow: () => {
        this.stopWaiting = () => begin('whyNoWait');
        this.announce(this.say('slowStart'));
      },
      settled: (seed) => begin(seed ? undefined : 'whyNoRound', seed),
    });
  }

  /** Stops the clock and hides the board. In a replay, holds the picture. */
  pause(): void {
    void this.playback().then((playback) => playback?.pause());
    if (this.state === 'playing') this.play?.setPaused(true);
  }

  /** Goes on after a pause. In a replay, plays it. */
  resume(): void {
    void this.playback().then((playback) => playback?.play());
    if (this.state === 'paused') this.play?.setPaused(false);
  }

  /** In a replay, jumps to the start of a level, from 1. */
  showLevel(level: number): void {
    void this.playback().then((playback) => playback?.seekLevel(level));
  }

  /** Focuses whatever the player is most likely to want next. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    const find = (selector: string): HTMLElement | null | undefined =>
      this.shadowRoot?.querySelector(selector);
    (find('[data-focus]') ?? find('.stage'))?.focus(options);
  }

  /** The options for the game that is about to start. */
  protected abstract nextOptions(): Options;

  /** When the picture next changes with no move made. */
  protected abstract nextChange(game: State, time: number): NextChange;

  /**
   * The game itself. The element marked `data-focus` takes the focus whenever it would be lost. One marked
   * `data-result` ignores taps for a moment when a game ends in the middle of play.
   */
  protected abstract stage(): unknown;

  /** Why a game with these options cannot be ranked, as a phrase. */
  protected whyNotRanked(options: Options): Key | GamePhrase | undefined {
    return this.rules.isRanked(options) ? undefined : 'whyOptions';
  }

  /** A game has begun. */
  protected began?(game: State): void;

  /** A move was played or replayed: the place for sounds and announcements. */
  protected moved?(game: State, before: State, move: Move): void;

  /** Play time has moved on from `since` to `time`. */
  protected elapsed?(game: State, since: number): void;

  /** Plays on from the end of a recording, which for a new game has no moves. False if it cannot be replayed. */
  protected begin(recording: Recording<Options>, whyUnranked?: Key | GamePhrase): boolean {
    const game = replay(this.rules, recording);
    if (game instanceof IllegalMove) return false;
    this.reset();
    this.whyUnranked = whyUnranked;
    const play: Play<State, Options> = new Play(this.rules, recording, game, this.clock, {
      nextChange: (current, time) => this.nextChange(current, time),
      changed: (played) => this.follow(play, played),
    });
    this.play = play;
    this.time = play.time;
    this.began?.(game);
    play.setPaused(document.hidden || !this.isConnected);
    return true;
  }

  /** Plays a move now. False when the rules refuse it, and in a replay. */
  protected move(type: string, value?: number): boolean {
    return this.play?.move(type, value) ?? false;
  }

  /** Drops the game with no ending, and goes back to `idle`. */
  protected reset(): void {
    this.cancelStart?.();
    this.play?.dispose();
    this.play = this.game = this.whyUnranked = this.stopWaiting = this.asking = undefined;
    this.starting = false;
    this.time = 0;
    this.state = 'idle';
  }

  /** Does something that loses a game, a save or a rank, once the player has said yes. The game waits meanwhile. */
  protected askFirst(question: Question<Key>, action: () => unknown): void {
    const wasPlaying = this.state === 'playing';
    const answer = (isYes: boolean): void => {
      this.asking = undefined;
      if (isYes) action();
      else if (wasPlaying) this.resume();
    };
    this.pause();
    // Time may have run out at that very moment.
    if (!wasPlaying || this.state === 'paused') this.asking = { question, answer };
  }

  /** Tells screen readers, unless a dialog is open: that speaks for itself. */
  protected announce(...sentences: string[]): void {
    this.announcer.announce(sentences.filter(Boolean).join(' '));
  }

  protected storageKey(name: string): string {
    return `${ownPrefix(this.storagePrefix, this.playerId)}${this.rules.game}:${name}`;
  }

  /** The replay's controls, once they are ready. */
  private async playback(): Promise<PairsPlayback | null | undefined> {
    if (!this.replaying) return undefined;
    await Promise.all([this.updateComplete, customElements.whenDefined('pairs-playback')]);
    const playback = this.shadowRoot?.querySelector('pairs-playback');
    await playback?.updateComplete;
    return playback;
  }

  private follow(play: Play<State, Options>, played?: { move: Move; before: State }): void {
    const { state: game, recording } = play;
    const since = this.time;
    const phase = this.rules.phase(game);
    this.game = game;
    this.time = play.time;
    this.state = play.paused && phase === 'playing' ? 'paused' : phase;
    if (this.time > since) this.elapsed?.(played?.before ?? game, since);
    if (!played) return;
    this.moved?.(game, played.before, played.move);
    const reason = this.whyUnranked && this.say(this.whyUnranked);
    const over = phase === 'over' && new PairsOverEvent(recording, this.rules.outcome(game), !reason, reason);
    this.dispatchEvent(new PairsMoveEvent(recording));
    if (over) this.dispatchEvent(over);
  }

  private readonly showReplayed: PairsPlayback<State>['show'] = ({ game, time, played, since }) => {
    this.game = game;
    this.time = time;
    this.state = this.rules.phase(game);
    if (since !== undefined && time > since) this.elapsed?.(game, since);
    if (played) this.moved?.(game, played.before, played.move);
  };

  private readonly pauseIfHidden = (): void => {
    if (!document.hidden) return;
    this.pause();
    this.sound.stop();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.pauseIfHidden);
    this.heedStrayTaps = ignoreStrayTaps(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.pauseIfHidden);
    this.heedStrayTaps?.();
    if (this.starting) this.reset();
    this.pause();
    this.sound.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('recording') || !(this.recording ?? changed.get('recording'))) return;
    this.reset();
    // Loaded on demand, to keep it off the pages that only play.
    if (this.recording && !customElements.get('pairs-playback'))
      void import('../elements/pairs-playback/define.js');
  }

  protected override update(changed: PropertyValues): void {
    this.hadFocus = Boolean(this.focused);
    super.update(changed);
  }

  protected override updated(changed: PropertyValues): void {
    if (this.isMuted) this.sound.stop();
    const hasJustEnded = changed.get('state') === 'playing' && this.state === 'over';
    if (hasJustEnded && this.play?.recording.moves.at(-1)?.type !== 'end')
      this.renderRoot.querySelectorAll('[data-result]').forEach(holdOffTaps);
    const { focused } = this;
    const movedOn = changed.has('state') && !this.replaying && !focused?.closest('pairs-dialog[open]');
    // The stage has the focus only for want of anything better.
    if (this.hadFocus && (!focused || focused.matches('.stage') || movedOn))
      this.focus({ preventScroll: true });
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    // Either may still be moving the focus.
    for (const dialog of this.shadowRoot?.querySelectorAll('pairs-dialog') ?? []) await dialog.updateComplete;
    while (this.relay.isUnderWay) await this.relay.arrival;
    return isComplete;
  }

  private replayBar(): unknown {
    const { isMuted } = this;
    return html`<pairs-playback
      part="playback"
      .rules=${this.rules}
      .show=${this.showReplayed}
      .recording=${this.recording}
      .clock=${this.clock}
      .wording=${this.wording}
    >
      <pairs-button
        exportparts="button"
        label=${this.say(isMuted ? 'unmute' : 'mute')}
        @click=${() => (this.isReplayMuted = !isMuted)}
        >${icon(isMuted ? SOUND_OFF : SOUND_ON)}</pairs-button
      >
    </pairs-playback>`;
  }

  private slowStart(): unknown {
    return html`<div class="slow-start" part="slow-start">
      <p>${this.say('slowStart')}</p>
      <pairs-button exportparts="button" @click=${this.stopWaiting}>${this.say('playUnranked')}</pairs-button>
    </div>`;
  }

  protected view(): unknown {
    const { asking } = this;
    return html`<div class="stage" tabindex="-1">${this.stage()}</div>
      ${this.stopWaiting ? this.slowStart() : nothing} ${this.recording ? this.replayBar() : nothing}
      ${asking ? questionDialog(asking.question, this.say, asking.answer) : nothing}
      <div class="unseen announcer" role="status"></div>
      <div class="unseen stopover" tabindex="-1"></div>`;
  }
}
