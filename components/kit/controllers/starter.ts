import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Say } from '../../elements/core/phrases.js';
import { freshSeed } from '../../elements/core/seed.js';
import type { Cancel, Clock } from '../../platform/clock.js';
import { IllegalMove, isRecord, type Recording, replay } from '../../rules/game.js';
import { pickVersion } from '../../rules/recording.js';
import { hasExpired, isRound, type Round } from '../../rules/round.js';
import { button, LEADING } from '../controls/buttons.js';
import { PairsStartEvent, PairsStateEvent } from '../events.js';
import type { KitPhrase } from '../phrases.js';
import type { Announcer } from './announcer.js';
import type { Dialogs } from './dialogs.js';
import type { Play, Reason } from './play.js';

/** How long the page may take to answer before the player is offered an unranked game, and before they get one. */
const SLOW_MS = 2000;
const TIMEOUT_MS = 20_000;

type Host = ReactiveElement & {
  readonly seed?: string;
  readonly clock: Clock;
  bests: NonNullable<Round['bests']>;
  start(): void;
};

/** A game that is about to start. */
export interface NextGame {
  readonly header: Omit<Recording, 'seed' | 'moves'>;
  /** The phrase for why no round could make it ranked. */
  readonly whyNotRanked?: string;
}

interface Parts {
  readonly play: Pick<Play, 'begin' | 'pause' | 'versions'>;
  readonly announcer: Announcer;
  readonly dialogs: Dialogs<KitPhrase>;
  readonly say: Say<KitPhrase>;
  readonly quit: () => void;
}

/** Asks the page for a round, and begins the game with it or without. */
export class Starter implements ReactiveController {
  /** Whether the page has been asked for rounds, and has never answered. */
  isUnanswered?: boolean;

  private waiting?: { readonly next: NextGame; cancelTimer: Cancel; isSlow?: boolean };

  constructor(
    private readonly host: Host,
    private readonly parts: Parts,
  ) {
    host.addController(this);
  }

  get isWaiting(): boolean {
    return Boolean(this.waiting);
  }

  /** Given a round, it does not ask for one. */
  start(next: NextGame, round?: Round): void {
    const { host } = this;
    const { game, rules, options } = next.header;
    if (round) return this.beginRound(next, round);
    const event = new PairsStartEvent({ game, rules, options, ranked: !host.seed && !next.whyNotRanked });
    host.dispatchEvent(event);
    this.isUnanswered = this.isUnanswered !== false && !event.response;
    if (host.seed) return this.beginUnranked({ header: next.header }, 'whyFixedDeal');
    if (!event.response) return this.beginUnranked(next, 'whyNoBoard');

    const waiting = { next, cancelTimer: host.clock.after(SLOW_MS, () => this.offerToGoOn()) };
    const settle = (answer?: unknown): unknown => this.waiting === waiting && this.follow(next, answer);
    this.waiting = waiting;
    host.requestUpdate();
    host.dispatchEvent(new PairsStateEvent('starting'));
    event.response.then(settle, () => settle());
  }

  cancel(): void {
    this.waiting?.cancelTimer();
    this.waiting = undefined;
  }

  hostDisconnected(): void {
    if (this.waiting) this.parts.quit();
  }

  view(): unknown {
    const { waiting } = this;
    const { say } = this.parts;
    if (!waiting?.isSlow) return nothing;
    return html`<div class="slow-start actions" part="slow-start">
      <p>${say('slowStart')}</p>
      ${button(say('playUnranked'), () => this.beginUnranked(waiting.next, 'whyNoWait'))}
    </div>`;
  }

  private follow(next: NextGame, answer: unknown): void {
    if (!answer) this.beginUnranked(next, 'whyNoRound');
    else if (isRecord(answer) && typeof answer.unranked === 'string') this.warn(next, answer.unranked);
    else this.beginRound(next, typeof answer === 'string' ? { seed: answer } : answer);
  }

  private beginRound(next: NextGame, round: unknown): void {
    const { host } = this;
    const { play } = this.parts;
    this.isUnanswered = false;
    if (!isRound(round)) return this.beginUnranked(next, 'whyBadRound');
    const recording = { ...next.header, seed: round.seed, moves: round.moves ?? [] };
    const rules = pickVersion(play.versions, recording.rules);
    const state = replay(rules, recording);
    if (state instanceof IllegalMove || rules.phase(state) === 'over')
      return this.beginUnranked(next, 'whyBadRound');
    this.cancel();
    host.bests = round.bests ?? host.bests;
    play.begin(
      recording,
      next.whyNotRanked ?? (hasExpired(round, Date.now()) ? 'whyExpired' : undefined),
      round,
    );
    // The player chooses when a resumed game goes on.
    if (recording.moves.length || round.elapsed) play.pause();
  }

  private beginUnranked({ header, whyNotRanked }: NextGame, why: Reason<KitPhrase>): void {
    this.cancel();
    this.parts.play.begin({ ...header, seed: this.host.seed || freshSeed(), moves: [] }, whyNotRanked ?? why);
  }

  /** Says that the game will not count, before it starts. */
  private warn(next: NextGame, reason: string): void {
    const { dialogs, say, quit } = this.parts;
    const playAnyway = (): void => {
      dialogs.close();
      this.beginUnranked(next, { text: reason });
    };
    this.cancel();
    this.waiting = { next, cancelTimer: () => undefined };
    const body = (): unknown =>
      html`<p>${say('willNotCount', { reason })}</p>
        <div class="actions answers">
          ${button(say('retry'), () => this.host.start(), LEADING)} ${button(say('playUnranked'), playAnyway)}
        </div>`;
    dialogs.open({ name: 'unranked', body, onClose: quit });
  }

  private offerToGoOn(): void {
    const { waiting } = this;
    if (!waiting) return;
    const giveUp = (): void => this.beginUnranked(waiting.next, 'whyNoRound');
    waiting.isSlow = true;
    waiting.cancelTimer = this.host.clock.after(TIMEOUT_MS - SLOW_MS, giveUp);
    this.parts.announcer.announce(this.parts.say('slowStart'));
  }
}
