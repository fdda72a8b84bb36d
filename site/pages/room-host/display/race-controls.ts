import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Activity } from '../../../../components/protocol/activities.js';
import { Action } from '../../../scripts/page/action.js';
import { HostElement } from '../hosted-room.js';
import { say } from '../say.js';

const NEXT = { lobby: 'start', countdown: 'finish', running: 'finish', finished: 'again' } as const;
/** A press that was meant for Finish, as the last player came in, must not replace the podium with a new race. */
const PODIUM_PAUSE_MS = 1500;

/** One button takes the race from each phase to the next, so that the focus never has to move. Another leaves the race. */
@customElement('race-controls')
export class RaceControls extends HostElement {
  @property({ attribute: false }) phase: keyof typeof NEXT = 'lobby';
  /** The one that is raced. */
  @property({ attribute: false }) activity!: Activity;
  @state() private isPodiumNew = false;
  @query('.primary') private readonly mainButton!: HTMLElement;

  private readonly advancing = new Action();
  private readonly leaving = new Action();
  private timer?: number;

  private get canAdvance(): boolean {
    const { hasScore, hasLostDeck } = this.activity;
    if (this.hosted.room.isClosed || !hasScore || hasLostDeck) return false;
    return this.phase !== 'countdown' && !this.isPodiumNew;
  }

  private advance(): void {
    const { routes, apply } = this.hosted;
    const request = (): Promise<unknown> =>
      this.phase === 'running' ? routes.finishRace() : routes.startRace(this.activity.id);
    if (this.canAdvance) void this.advancing.runWithNotice('room', async () => void (await apply(request())));
  }

  private leave(): void {
    void this.leaving.runWithNotice('room', () => this.hosted.apply(this.hosted.routes.dropRace()));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('phase')) return;
    clearTimeout(this.timer);
    this.isPodiumNew = this.phase === 'finished';
    this.timer = window.setTimeout(() => (this.isPodiumNew = false), PODIUM_PAUSE_MS);
    // The other button is about to be hidden.
    if (this.phase === 'lobby' && this.contains(document.activeElement)) this.mainButton.focus();
  }

  protected override render(): TemplateResult {
    return html`<button class="primary" aria-disabled=${!this.canAdvance} @click=${this.advance}>
        ${say(NEXT[this.phase])}
      </button>
      <button ?hidden=${this.phase === 'lobby'} @click=${this.leave}>
        ${say(this.phase === 'finished' ? 'toLobby' : 'callOff')}
      </button>`;
  }
}
