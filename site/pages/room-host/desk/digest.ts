import { html, render } from 'lit';
import { LatestRequest } from '../../../scripts/page/latest-request.js';
import type { LiveRoom } from '../live-room.js';
import { say } from '../say.js';

/** Games that come in together are asked about once. */
const GATHERING_MS = 2000;

/** A part of the page that is drawn from the room's games. It is fetched only while in view, and again as they change. */
export class Digest<Answer> {
  private readonly asking = new LatestRequest();
  private isInView = false;
  private isStale = true;
  private timer?: number;

  constructor(
    live: LiveRoom,
    private readonly place: HTMLElement,
    private readonly ask: () => Promise<Answer>,
    private readonly view: (answer: Answer) => unknown,
  ) {
    render(html`<div class="empty"><pairs-progress label=${say('loading')}></pairs-progress></div>`, place);
    new IntersectionObserver((changes) => {
      this.isInView = Boolean(changes.at(-1)?.isIntersecting);
      this.catchUp();
    }).observe(place);
    live.watch(
      ({ hosting }) => [hosting.members.filter(({ games }) => games), hosting.held.length],
      () => {
        this.isStale = true;
        this.timer ??= window.setTimeout(() => {
          this.timer = undefined;
          this.catchUp();
        }, GATHERING_MS);
      },
    );
  }

  async load(): Promise<void> {
    this.isStale = false;
    try {
      const answer = await this.asking.answer(this.ask());
      if (answer) render(this.view(answer), this.place);
    } catch (error) {
      render(
        html`<div class="empty">
          <p class="error" role="alert">${(error as Error).message}</p>
          <button @click=${() => this.load()}>${say('tryAgain')}</button>
        </div>`,
        this.place,
      );
    }
  }

  private catchUp(): void {
    if (this.isInView && this.isStale) void this.load();
  }
}
