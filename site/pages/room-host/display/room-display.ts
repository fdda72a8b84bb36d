import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Activity } from '../../../../components/protocol/activities.js';
import type { Standings } from '../../../../components/protocol/rooms.js';
import { Action } from '../../../scripts/page/action.js';
import { findActivity, gameTitleOf, HostElement } from '../hosted-room.js';
import { activityPicker } from '../parts.js';
import { say } from '../say.js';
import { invitation } from './invitation.js';
import './lobby.js';
import { podium, sayPodium } from './podium.js';
import './race-controls.js';
import { countdown, track } from './track.js';

const toggleFullScreen = (): Promise<void> =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

/** What the class sees on the projector, and what a screen reader hears of it. */
@customElement('room-display')
export class RoomDisplay extends HostElement {
  @property({ attribute: false }) standings?: Standings;
  @property({ attribute: false }) onShowHeld?: () => void;
  @state() private announcement = '';

  private readonly locking = new Action();

  constructor() {
    super();
    document.addEventListener('fullscreenchange', () => this.requestUpdate());
  }

  /** The race's while there is one, and otherwise the chosen one. */
  private get activity(): Activity {
    return findActivity(this.hosted, this.standings?.raceActivity ?? null);
  }

  /** A race has four things to say, however many play. The lanes can be read at any time. */
  private describe(standings?: Standings): string {
    const { board } = this.activity;
    if (!standings?.race || !board) return say('heardLobby');
    if (standings.race.phase === 'countdown') return say('heardCountdown');
    if (standings.race.phase === 'finished') return sayPodium(board, standings);
    return say(standings.finished ? 'heardFirst' : 'go');
  }

  private toggleLock(): void {
    const { room, routes, apply } = this.hosted;
    void this.locking.runWithNotice(
      'room',
      async () => void (await apply(routes.change({ isLocked: !room.isLocked }))),
    );
  }

  private scene(): unknown {
    const { hosted, standings } = this;
    const { board } = this.activity;
    if (!standings?.race || !board)
      return html`<room-lobby class="scene" tabindex="-1" .hosted=${hosted}></room-lobby>`;
    const { race, now } = standings;
    if (race.phase === 'countdown') return countdown(Math.ceil((race.startsAt - now) / 1000));
    return (race.phase === 'running' ? track : podium)(board, standings);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const news = this.describe(this.standings);
    if (this.hasUpdated && changed.has('standings') && this.describe(changed.get('standings')) !== news)
      this.announcement = news;
    this.classList.toggle('racing', Boolean(this.standings?.race));
  }

  protected override render(): TemplateResult {
    const { hosted, activity } = this;
    const { room, held, activities } = hosted;
    const canChoose = activities.length > 1 && !this.standings?.race;
    return html`<div class="banner row">
        <h1><bdi>${room.title}</bdi></h1>
        ${canChoose ? activityPicker(hosted, say('activityShown')) : html`<p>${gameTitleOf(activity)}</p>`}
      </div>
      ${invitation(hosted)} ${this.scene()}
      <div class="controls row">
        <race-controls
          class="contents"
          .hosted=${hosted}
          .activity=${activity}
          .phase=${this.standings?.race?.phase ?? 'lobby'}
        ></race-controls>
        ${held.length ? html`<a class="held" href="#manage" @click=${this.onShowHeld}>${say('heldCount', { count: held.length })}</a>` : nothing}
        <button class="push" @click=${this.toggleLock}>${say(room.isLocked ? 'unlock' : 'lock')}</button>
        <button
          ?hidden=${!document.fullscreenEnabled}
          aria-pressed=${Boolean(document.fullscreenElement)}
          @click=${toggleFullScreen}
        >
          ${say('fullScreen')}
        </button>
        <a class="button" href="#manage">${say('manage')}</a>
      </div>
      <p id="commentary" class="unseen" role="status" .textContent=${this.announcement}></p>`;
  }
}
