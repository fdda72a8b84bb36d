import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../../../../components/elements/pairs-tabs/define.js';
import type { PairsTabEvent } from '../../../../components/elements/pairs-tabs/pairs-tabs.js';
import { say as sayShare } from '../../../scripts/share/say.js';
import { HostElement } from '../hosted-room.js';
import { say } from '../say.js';
import './game-list.js';
import './missed-list.js';
import './player-list.js';
import './room-settings.js';
import { shareRoom } from './share-room.js';

const TABS = ['players', 'games', 'missed', 'settings'] as const;

/** A reload keeps the tab, and a replay's link comes back to the games. */
const firstTab = (): string =>
  (history.state as { tab?: string } | null)?.tab ??
  (document.referrer.includes('/watch/') ? 'games' : 'players');

/** The tabs under the display, where the owner looks after the room. */
@customElement('room-manager')
export class RoomManager extends HostElement {
  @state() private tab = firstTab();

  showTab(tab: string): void {
    this.tab = tab;
    history.replaceState({ tab }, '');
  }

  protected override firstUpdated(): void {
    // It was not yet there when the browser looked for it, and the display above has yet to draw its parts.
    if (location.hash === `#${this.id}`) requestAnimationFrame(() => this.scrollIntoView());
  }

  protected override render(): TemplateResult {
    const { hosted, tab } = this;
    const tabs = TABS.filter((id) => id !== 'missed' || hosted.setup.deck).map((id) => ({
      id,
      label: say(`${id}Tab`),
    }));
    // The two lists that make requests of their own exist only while they are on show.
    return html`<div class="row">
        <h2 id="manage-heading">${say('manageHeading')}</h2>
        <button @click=${() => shareRoom(hosted)}>${sayShare('share')}</button>
        <a class="button" href=${hosted.routes.csvAddress} download
          ><pairs-icon name="download"></pairs-icon>${say('csv')}</a
        >
        <a href=${arcade.url('/rooms/')}>${say('allRooms')}</a>
      </div>
      <pairs-tabs
        label=${say('manageHeading')}
        .tabs=${tabs}
        .selected=${tab}
        @pairs-tab=${({ detail }: PairsTabEvent) => this.showTab(detail.id)}
      >
        <player-list slot="players" class="stack" tabindex="-1" .hosted=${hosted}></player-list>
        ${tab === 'games' ? html`<game-list slot="games" class="stack" tabindex="-1" .hosted=${hosted}></game-list>` : nothing}
        ${tab === 'missed' ? html`<missed-list slot="missed" class="stack" .hosted=${hosted}></missed-list>` : nothing}
        <room-settings slot="settings" class="halves" .hosted=${hosted}></room-settings>
      </pairs-tabs>`;
  }
}
