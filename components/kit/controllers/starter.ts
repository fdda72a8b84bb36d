import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Cancel, Clock } from '../../elements/core/clock.js';
import type { Say } from '../../elements/core/phrases.js';
import { freshSeed } from '../../elements/core/seed.js';
import type { Deck } from '../../rules/deck.js';
import type { Rules } from '../../rules/game.js';
import { button } from '../controls/buttons.js';
import { PairsStartEvent } from '../events.js';
import type { KitPhrase } from '../phrases.js';
import type { Announcer } from './announcer.js';
import type { Play } from './play.js';

/** Long enough for the player to wonder. */
const SLOW_MS = 2000;
const PATIENCE_MS = 20_000;

type Host = ReactiveElement & { readonly seed?: string; readonly clock: Clock };

/** Asks the page for a seed, and begins the game with it or without. */
export class Starter implements ReactiveController {
  private waiting?: { readonly begin: (why: KitPhrase) => void; cancelTimer: Cancel; isSlow?: boolean };

  constructor(
    private readonly host: Host,
    private readonly play: Pick<Play, 'begin'>,
    private readonly announcer: Announcer,
    private readonly say: Say<KitPhrase>,
  ) {
    host.addController(this);
  }

  get isWaiting(): boolean {
    return Boolean(this.waiting);
  }

  /** `whyNotRanked` is the phrase for why no seed could make this game ranked. */
  start({ game, version: rules }: Rules, options: unknown, whyNotRanked?: string, deck?: Deck): void {
    const { host } = this;
    const neverRanked = host.seed ? 'whyFixedDeal' : whyNotRanked;
    const begin = (why?: KitPhrase, seed = host.seed || freshSeed()): void => {
      this.cancel();
      this.play.begin(
        { version: 1, game, rules, options, seed, moves: [], ...(deck && { deck }) },
        neverRanked ?? why,
      );
    };
    const event = new PairsStartEvent({ game, rules, options, ranked: !neverRanked });
    host.dispatchEvent(event);
    if (host.seed || !event.response) return begin('whyNoBoard');

    const waiting = { begin, cancelTimer: host.clock.after(SLOW_MS, () => this.offerToGoOn()) };
    const settle = (seed: unknown): void => {
      if (this.waiting !== waiting) return;
      if (seed && typeof seed === 'string') begin(undefined, seed);
      else begin('whyNoRound');
    };
    this.waiting = waiting;
    host.requestUpdate();
    event.response.then(settle, () => settle(undefined));
  }

  cancel(): void {
    this.waiting?.cancelTimer();
    this.waiting = undefined;
  }

  hostDisconnected(): void {
    this.cancel();
    this.host.requestUpdate();
  }

  view(): unknown {
    const { waiting, say } = this;
    if (!waiting?.isSlow) return nothing;
    return html`<div class="slow-start actions" part="slow-start">
      <p>${say('slowStart')}</p>
      ${button(say('playUnranked'), () => waiting.begin('whyNoWait'))}
    </div>`;
  }

  private offerToGoOn(): void {
    const { waiting } = this;
    if (!waiting) return;
    waiting.isSlow = true;
    waiting.cancelTimer = this.host.clock.after(PATIENCE_MS - SLOW_MS, () => waiting.begin('whyNoRound'));
    this.announcer.announce(this.say('slowStart'));
  }
}
