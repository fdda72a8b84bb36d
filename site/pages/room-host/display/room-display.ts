import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Leaderboard } from '../../../../components/protocol/arcade.js';
import type { Standings } from '../../../../components/protocol/rooms.js';
import { Action } from '../../../scripts/page/action.js';
import { gameCount, HostElement } from '../hosted-room.js';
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
  @property({ attribute: false }) standings!: Standings;
  @property({ attribute: false }) board?: Leaderboard;
  @property({ attribute: false }) onShowHeld?: () => void;
  @state() private announcement = '';

  private readonly locking = new Action();

  constructor() {
    super();
    document.addEventListener('fullscreenchange', () => this.requestUpdate());
  }

  /** A race has four things to say, however many play. The lanes can be read at any time. */
  private describe({ race, racers, finished }: Standings): string {
    if (!race) return say('heardLobby');
    if (race.phase === 'countdown') return say('heardCountdown');
    if (race.phase === 'finished') return sayPodium(this.hosted.setup.board, racers);
    return say(finished ? 'heardFirst' : 'go');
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
    const { race, now } = standings;
    if (!race)
      return html`<room-lobby
        class="scene ${gameCount(hosted) ? '' : 'unplayed'}"
        tabindex="-1"
        .hosted=${hosted}
        .board=${this.board}
      ></room-lobby>`;
    if (race.phase === 'countdown') return countdown(Math.ceil((race.startsAt - now) / 1000));
    return (race.phase === 'running' ? track : podium)(hosted.setup.board, standings);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const [before, news] = [changed.get('standings'), this.describe(this.standings)];
    if (before && this.describe(before) !== news) this.announcement = news;
    this.classList.toggle('racing', Boolean(this.standings.race));
  }

  protected override render(): TemplateResult {
    const { room, setup, game, held } = this.hosted;
    return html`<div class="banner row">
        <h1><bdi>${room.title}</bdi></h1>
        <p>${game?.title ?? setup.gameTitle}</p>
      </div>
      ${invitation(room)} ${this.scene()}
      <div class="controls row">
        <race-controls
          class="contents"
          .hosted=${this.hosted}
          .phase=${this.standings.race?.phase ?? 'lobby'}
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
