import { html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { followAddress } from '../../scripts/page/address.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { loadExtras } from '../../scripts/play/extras.js';
import { ownerId } from '../../scripts/players/belongings.js';
import { takeJustSaved } from '../../scripts/scores/just-saved.js';
import { showStanding } from '../../scripts/scores/standing.js';
import { historyEntry, keepInHistory } from './history-entry.js';
import { say } from './say.js';

/** The game whose Submit led to this page, if one did. */
@customElement('saved-game')
export class SavedGame extends PageElement {
  private readonly game =
    takeJustSaved() ?? (historyEntry().owner === ownerId() ? historyEntry().justSaved : undefined);
  @query('.standing') private readonly figures!: HTMLElement;

  constructor() {
    super();
    followAddress(() => keepInHistory({ justSaved: this.game, owner: ownerId() }));
  }

  protected override firstUpdated(): void {
    if (this.game?.standing) showStanding(this.figures, this.game.standing);
    if (this.game) loadExtras(this.game.recording);
  }

  protected override render(): unknown {
    if (!this.game) return nothing;
    const { points, message } = this.game;
    return html`<div id="just-saved" class="box">
      <p role="status">${points === undefined ? message : `${say('points', { points })} ${message}`}</p>
      <dl class="standing"></dl>
      <div class="extras"></div>
    </div>`;
  }
}
