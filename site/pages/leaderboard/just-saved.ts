import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { followAddress } from '../../scripts/page/address.js';
import { PageElement } from '../../scripts/page/page-element.js';
import '../../scripts/games/pairs/review.js';
import '../../scripts/play/game-extras.js';
import { CurrentRanks } from '../../scripts/scores/current-ranks.js';
import { describeSaved } from '../../scripts/scores/receipt-wording.js';
import { takeSavedGame } from '../../scripts/scores/saved-game.js';
import { standingFigures } from '../../scripts/scores/standing.js';
import { say } from './say.js';

/** The game that the player has just submitted. It is hidden if they came here in another way. */
@customElement('just-saved')
export class JustSaved extends PageElement {
  /** The player's rank on the board below. When that changes, this game's ranks are read again. */
  @property({ attribute: false }) rank?: number;

  private readonly game = takeSavedGame(
    Boolean((history.state as { hasSavedGame?: true } | null)?.hasSavedGame),
  );
  private readonly ranks = new CurrentRanks(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.hidden = !this.game;
    if (this.game) followAddress(() => history.replaceState({ ...history.state, hasSavedGame: true }, ''));
    this.ranks.follow(this.game?.standing?.receipt, { isOld: this.game?.wasShown });
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.get('rank') !== undefined) this.ranks.refresh();
  }

  protected override render(): unknown {
    const { game } = this;
    if (!game) return nothing;
    const standing = game.standing && { ...game.standing, receipt: this.ranks.receipt };
    const message = standing
      ? `${say('points', { points: standing.score })} ${describeSaved(standing)}`
      : game.message;
    return html`<p role="status">${message}</p>
      ${standing && !standing.receipt?.held ? standingFigures(standing) : nothing}
      <game-extras class="extras" .recording=${game.recording}></game-extras>`;
  }
}
