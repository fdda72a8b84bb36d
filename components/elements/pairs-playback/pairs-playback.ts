import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { live } from 'lit/directives/live.js';
import { type Cancel, type Clock, systemClock } from '../../platform/clock.js';
import { icon, PAUSE, PLAY } from '../core/icons.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import { formatTime } from '../../rules/boards.js';
import type { Rules } from '../../rules/game.js';
import { readRecording } from '../../rules/recording.js';
import { buttonStyles } from '../../styles/button.styles.js';
import { wideStyles } from '../../styles/wide.styles.js';
import { pairsPlaybackStyles } from './pairs-playback.styles.js';
import { type Moment, Timeline } from './timeline.js';
import { PLAYBACK_ENGLISH } from './phrases.js';

const SPEEDS = [0.5, 1, 2, 4];
/** A longer gap between frames means that the tab was hidden, and is not caught up. */
const LONGEST_FRAME_MS = 100;
const SCRUB_STEPS = 200;

/**
 * Play, pause, speed and a scrubber for a recording. A game shows one by itself when it is handed a `recording`.
 *
 * @tag pairs-playback
 * @slot - More controls, at the end of the bar.
 * @csspart controls - The bar.
 * @csspart button - The play and pause button.
 */
export class PairsPlayback<State = unknown> extends PairsElement {
  static override styles = [PairsElement.styles, wideStyles, buttonStyles, pairsPlaybackStyles];

  /** The rules to replay with, from `findRules`. */
  @property({ attribute: false }) rules?: Rules<State>;

  /** The recording. One that is damaged gives a message. */
  @property({ attribute: false }) recording?: unknown;

  /** Called with the rules' state and the play time whenever the replay moves. */
  @property({ attribute: false }) show?: (moment: Moment<State>) => void;

  /** Where it gets its time from. */
  @property({ attribute: false }) clock: Clock = systemClock;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<keyof typeof PLAYBACK_ENGLISH>;

  @state() private position = 0;
  @state() private speed = 1;
  @state() private cancelFrame?: Cancel;

  protected readonly phrases = new Phrases(this, { 'pairs-playback': PLAYBACK_ENGLISH });

  private timeline?: Timeline<State>;
  private damage?: string;

  /** Plays on, or from the start once it has ended. */
  play(): void {
    if (!this.timeline || this.cancelFrame) return;
    if (this.position === this.timeline.length) this.seek(0);
    this.runFrom(this.clock.now(), this.timeline);
  }

  /** Holds the replay where it is. */
  pause(): void {
    this.cancelFrame?.();
    this.cancelFrame = undefined;
  }

  /** Jumps to so many milliseconds into the replay. */
  seek(position: number): void {
    if (!this.timeline) return;
    this.position = Math.min(Math.max(position, 0), this.timeline.length);
    this.show?.(this.timeline.at(this.position));
  }

  /** Jumps to the start of a level, from 1. */
  seekLevel(level: number): void {
    this.seek(this.timeline?.levelStarts[level - 1] ?? 0);
  }

  private runFrom(last: number, timeline: Timeline<State>): void {
    this.cancelFrame = this.clock.nextFrame(() => {
      const now = this.clock.now();
      const from = this.position;
      this.position = Math.min(from + Math.min(now - last, LONGEST_FRAME_MS) * this.speed, timeline.length);
      for (const moment of timeline.between(from, this.position)) this.show?.(moment);
      if (this.position < timeline.length) this.runFrom(now, timeline);
      else this.pause();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('recording') && !changed.has('rules')) return;
    this.pause();
    this.timeline = this.damage = undefined;
    if (!this.rules || !this.recording) return;
    const recording = readRecording(this.rules, this.recording);
    if (typeof recording === 'string') this.damage = recording;
    else this.timeline = new Timeline(this.rules, recording);
    this.seek(0);
  }

  protected override problem(): string | undefined {
    if (!this.damage) return super.problem();
    const { say, language } = this.phrases;
    // The rules give their reasons in English alone.
    return say('damaged', { reason: /^en\b/.test(language) ? this.damage : say('unreadable') });
  }

  protected view(): unknown {
    const length = this.timeline?.length ?? 0;
    const { language, number } = this.phrases;
    const times = {
      time: formatTime(this.position, false, language),
      length: formatTime(length, false, language),
    };
    const isPlaying = Boolean(this.cancelFrame);
    const valueOf = (event: Event): number => Number((event.target as HTMLInputElement).value);
    return html`<div class="controls" part="controls">
      <pairs-button
        exportparts="button"
        label=${this.phrases.say(isPlaying ? 'pauseReplay' : 'playReplay')}
        ?disabled=${!this.timeline}
        @click=${isPlaying ? this.pause : this.play}
        >${icon(isPlaying ? PAUSE : PLAY)}</pairs-button
      >
      <input
        type="range"
        max=${SCRUB_STEPS}
        aria-label=${this.phrases.say('position')}
        aria-valuetext=${this.phrases.say('positionText', times)}
        ?disabled=${!this.timeline}
        .value=${live(String(Math.round((SCRUB_STEPS * this.position) / (length || 1))))}
        @input=${(event: Event) => this.seek((length * valueOf(event)) / SCRUB_STEPS)}
      />
      <bdi class="time" dir="ltr" aria-hidden="true">${times.time} / ${times.length}</bdi>
      <select
        class="button"
        aria-label=${this.phrases.say('speed')}
        @change=${(event: Event) => (this.speed = valueOf(event))}
      >
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === this.speed}>${number(speed)}×</option>`)}
      </select>
      <slot></slot>
    </div>`;
  }
}
