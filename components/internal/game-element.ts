import { type CSSResultGroup, html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { IllegalMove, type Move, type Phase, type Recording, replay, type Rules } from '../rules/game.js';
import type { PairsPlayback } from '../pairs-playback/pairs-playback.js';
import { type Cancel, type Clock, systemClock } from './clock.js';
import { ConfigurableElement } from './configurable-element.js';
import { PairsMoveEvent, PairsOverEvent, PairsStartEvent, type Settings } from './events.js';
import { gameStyles } from './game.styles.js';
import { PairsElement } from './pairs-element.js';
import { type NextChange, Play } from './play.js';
import { awaitSeed } from './seed-request.js';
import { freshSeed } from './seed.js';
import { Sound } from './sound.js';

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
 * @csspart problem - The message shown in place of the game when an attribute is wrong.
 */
export abstract class GameElement<
  State,
  Options,
  Key extends string,
  Chosen extends Settings = { readonly muted: boolean },
> extends ConfigurableElement<Key, Chosen> {
  static override styles: CSSResultGroup = [PairsElement.styles, gameStyles];

  /** Where the game stands. Read it; the game sets it. */
  @property({ reflect: true }) state: GameState = 'idle';

  /** Fixes the deal. A game with a fixed deal is never ranked. */
  @property() seed?: string;

  /** A game to replay, with controls, in place of play. JSON as an attribute. */
  @property({ type: Object }) recording?: Recording | null;

  /** Where the game gets its time from. */
  @property({ attribute: false }) clock: Clock = systemClock;

  /** The rules' state, of the game being played or replayed. */
  @state() protected game?: State;
  /** The play time that is being shown. */
  @state() protected time = 0;
  /** Whether a start is waiting for its seed. */
  @state() protected starting = false;
  @state() protected ranked = false;

  @state() private announcement = '';

  protected abstract readonly rules: Rules<State, Options>;
  protected readonly sound = new Sound(() => this.settings.muted === true || !this.isConnected);

  private play?: Play<State, Options>;
  private cancelStart?: Cancel;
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

  /** Starts a new game, dropping any that is under way. */
  start(): void {
    if (this.replaying || this.problem()) return;
    this.reset();
    const options = this.nextOptions();
    const ranked = !this.seed && this.rules.isRanked(options);
    const event = new PairsStartEvent({ game: this.rules.game, rules: this.rules.version, options, ranked });
    const begin = (seed?: string): void => {
      const header = { version: 1, game: this.rules.game, rules: this.rules.version, options } as const;
      this.begin({ ...header, seed: this.seed || (seed ?? freshSeed()), moves: [] }, ranked && Boolean(seed));
    };
    this.dispatchEvent(event);
    if (this.seed || !event.response) return begin();
    this.starting = true;
    this.cancelStart = awaitSeed(event.response, this.clock, begin);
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

  /** The game itself. The element marked `data-focus` takes the focus whenever it would be lost. */
  protected abstract stage(): unknown;

  /** A game has begun. */
  protected began?(game: State): void;

  /** A move was played or replayed: the place for sounds and announcements. */
  protected moved?(game: State, before: State, move: Move): void;

  /** Play time has moved on from `since` to `time`. */
  protected elapsed?(game: State, since: number): void;

  /** Plays on from the end of a recording, which for a new game has no moves. False if it cannot be replayed. */
  protected begin(recording: Recording<Options>, ranked: boolean): boolean {
    const game = replay(this.rules, recording);
    if (game instanceof IllegalMove) return false;
    this.reset();
    this.ranked = ranked;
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
    this.play = this.game = undefined;
    this.starting = this.ranked = false;
    this.time = 0;
    this.state = 'idle';
  }

  /** Tells screen readers. */
  protected announce(...sentences: string[]): void {
    const text = sentences.filter(Boolean).join(' ');
    // A live region is silent when its text stays the same.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
  }

  protected storageKey(name: string): string {
    return `${this.storagePrefix}${this.rules.game}:${name}`;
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
    const over = phase === 'over' && new PairsOverEvent(recording, this.rules.outcome(game), this.ranked);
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
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.pauseIfHidden);
    if (this.starting) this.reset();
    this.pause();
    this.sound.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('recording') || !(this.recording ?? changed.get('recording'))) return;
    this.reset();
    // Loaded on demand, to keep it off the pages that only play.
    if (this.recording && !customElements.get('pairs-playback')) void import('../pairs-playback/define.js');
  }

  protected override update(changed: PropertyValues): void {
    this.hadFocus = Boolean(this.focused);
    super.update(changed);
  }

  protected override updated(changed: PropertyValues): void {
    if (this.settings.muted === true) this.sound.stop();
    const { focused } = this;
    const movedOn = changed.has('state') && !this.replaying && !focused?.closest('pairs-dialog[open]');
    if (this.hadFocus && (!focused || movedOn)) this.focus({ preventScroll: true });
  }

  protected view(): unknown {
    return html`<div class="stage" tabindex="-1">${this.stage()}</div>
      ${
        this.recording
          ? html`<pairs-playback
              part="playback"
              .rules=${this.rules}
              .show=${this.showReplayed}
              .recording=${this.recording}
              .clock=${this.clock}
              .wording=${this.wording}
            ></pairs-playback>`
          : nothing
      }
      <div class="unseen" role="status">${this.announcement}</div>`;
  }
}
