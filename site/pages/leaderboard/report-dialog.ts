import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Leaderboard, LeaderboardRow } from '../../../components/protocol/arcade.js';
import { formatScore } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import { showNotice } from '../../scripts/page/notice.js';
import { PageDialog } from '../../scripts/page/page-dialog.js';
import { LANGUAGE } from '../../scripts/page/say.js';
import { playerStorage } from '../../scripts/players/player-storage.js';
import { say } from './say.js';

const REMEMBERED = 200;

/** The ids of the games that this player has reported from this browser, the latest last. */
const reported = (): unknown[] => [playerStorage.get('reported') ?? []].flat();

async function report(row?: LeaderboardRow): Promise<void> {
  if (!row) throw new Error(say('reportChoose'));
  await arcade.online?.report(row.gameId).catch(({ message }: Error) => {
    throw new Error(say('reportFailed', { reason: message }));
  });
  playerStorage.set('reported', [...reported(), row.gameId].slice(-REMEMBERED));
}

/** A row is reported from a dialog, where it holds still: on the board it could move from under a finger. */
@customElement('report-dialog')
class ReportDialog extends PageDialog {
  private chosen?: LeaderboardRow;

  constructor(
    private readonly rows: readonly LeaderboardRow[],
    private readonly board: Board,
  ) {
    super(say('report'));
  }

  private pick(row: LeaderboardRow): void {
    this.chosen = row;
    this.action.error = '';
    this.requestUpdate();
  }

  private async send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { chosen } = this;
    if (await this.closeAfter(this.action.run(() => report(chosen))))
      showNotice('report', say('reportSent', { name: chosen?.name ?? '' }));
  }

  private option(row: LeaderboardRow): TemplateResult {
    const isReported = reported().includes(row.gameId);
    return html`<label>
      <input
        type="radio"
        name="game"
        value=${row.gameId}
        ?disabled=${isReported}
        @change=${() => this.pick(row)}
      />
      <img src=${arcade.avatarUrl(row.avatar)} alt="" />
      <bdi>${row.name}</bdi>
      <span class="hint">${isReported ? say('reported') : formatScore(this.board, row.score, LANGUAGE)}</span>
    </label>`;
  }

  protected content(): TemplateResult {
    return html`<form id="report-form" class="stack" @submit=${this.send}>
        <p>${say('reportWhy')}</p>
        <fieldset>
          <legend>${say('reportWho')}</legend>
          <div class="suspects">${this.rows.map((row) => this.option(row))}</div>
        </fieldset>
      </form>
      <p slot="footer" class="error" role="alert">${this.action.error || nothing}</p>
      <button slot="footer" class="button primary" form="report-form">${say('reportSend')}</button>
      <button slot="footer" class="button" @click=${this.cancel}>${say('reportCancel')}</button>`;
  }
}

/** Lets a player report any of the others on a page of the board. */
export function reportButton({ rows, me }: Leaderboard, board: Board): unknown {
  const others = rows.filter(({ name }) => name !== (me ?? arcade.player)?.name);
  if (!arcade.online || !arcade.player || !others.length) return nothing;
  return html`<button id="report" class="button quiet" @click=${() => new ReportDialog(others, board).show()}>
    ${say('report')}
  </button>`;
}
