import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../../../../components/elements/pairs-tabs/define.js';
import type { PairsTabEvent } from '../../../../components/elements/pairs-tabs/pairs-tabs.js';
import { say as sayShare } from '../../../scripts/share/say.js';
import { HostElement } from '../hosted-room.js';
import { downloadLink } from '../parts.js';
import { say } from '../say.js';
import './activity-list.js';
import './game-list.js';
import './markbook-table.js';
import './missed-list.js';
import './player-list.js';
import './race-list.js';
import './room-settings.js';
import { shareRoom } from './share-room.js';
import './unknown-words.js';

const TABS = ['players', 'activities', 'markbook', 'races', 'games', 'missed', 'settings'] as const;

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

  /** Each makes requests of its own, and so exists only while it is on show. */
  private list(tab: string, hasDecks: boolean): unknown {
    const { hosted } = this;
    switch (tab) {
      case 'players':
        return html`<player-list class="stack" tabindex="-1" .hosted=${hosted}></player-list>`;
      case 'activities':
        return html`<activity-list class="stack" tabindex="-1" .hosted=${hosted}></activity-list>`;
      case 'markbook':
        return html`<markbook-table class="stack" .hosted=${hosted}></markbook-table>
          ${hasDecks ? html`<unknown-words class="stack" .hosted=${hosted}></unknown-words>` : nothing}`;
      case 'races':
        return html`<race-list class="stack" tabindex="-1" .hosted=${hosted}></race-list>`;
      case 'games':
        return html`<game-list class="stack" tabindex="-1" .hosted=${hosted}></game-list>`;
      case 'missed':
        return html`<missed-list class="stack" .hosted=${hosted}></missed-list>`;
      default:
        return nothing;
    }
  }

  protected override render(): TemplateResult {
    const { hosted } = this;
    const hasDecks = hosted.activities.some(({ deckId, hasLostDeck }) => deckId && !hasLostDeck);
    const ids = TABS.filter((id) => id !== 'missed' || hasDecks);
    const tabs = ids.map((id) => ({ id, label: say(`${id}Tab`) }));
    const tab = ids.find((id) => id === this.tab) ?? TABS[0];
    return html`<div class="row">
        <h2 id="manage-heading">${say('manageHeading')}</h2>
        <button @click=${() => shareRoom(hosted)}>${sayShare('share')}</button>
        ${downloadLink(hosted.routes.csvAddress('results', hosted.activity.id), say('csv'))}
        <a href=${arcade.url('/rooms/')}>${say('allRooms')}</a>
      </div>
      <pairs-tabs
        label=${say('manageHeading')}
        .tabs=${tabs}
        .selected=${tab}
        @pairs-tab=${({ detail }: PairsTabEvent) => this.showTab(detail.id)}
      >
        ${this.list(tab, hasDecks)}
        <room-settings slot="settings" class="halves" .hosted=${hosted}></room-settings>
      </pairs-tabs>`;
  }
}
