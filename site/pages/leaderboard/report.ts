// A row is reported from a dialog, where it holds still: on the board it could move from under a finger.
import { arcade } from '#arcade';
import { store, stored } from '../../../components/elements/core/storage.js';
import type { PairsDialog } from '../../../components/elements/pairs-dialog/pairs-dialog.js';
import { formatScore } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import type { Leaderboard, LeaderboardRow } from '../../../components/protocol/arcade.js';
import type { ArcadeError, Online } from '../../scripts/arcade/arcade.js';
import { create, find } from '../../scripts/page/dom.js';
import { showNotice } from '../../scripts/page/notice.js';
import { LANGUAGE } from '../../scripts/page/say.js';
import { ownKey } from '../../scripts/players/belongings.js';
import { say } from './say.js';

const REMEMBERED = 200;

/** The ids of the games that this player has reported from this browser, the latest last. */
const reported = (): unknown[] => [stored(ownKey('reported')) ?? []].flat();

function option({ gameId, name, avatar, score }: LeaderboardRow, board: Board): HTMLElement {
  const disabled = reported().includes(gameId);
  return create(
    'label',
    {},
    create('input', { type: 'radio', name: 'game', value: String(gameId), disabled }),
    create('img', { src: arcade.avatarUrl(avatar), alt: '' }),
    create('bdi', {}, name),
    ' ',
    create('span', { className: 'hint' }, disabled ? say('reported') : formatScore(board, score, LANGUAGE)),
  );
}

/** The Report button of `leaderboard.njk`, and its dialog. */
export class Reports {
  private readonly button = find('#report');
  private readonly dialog = find<PairsDialog>('#report-dialog');
  private readonly form = find<HTMLFormElement>('form', this.dialog);
  private readonly errorLine = find('[role=alert]', this.dialog);
  private onShow?: { readonly rows: readonly LeaderboardRow[]; readonly board: Board };
  private isSending = false;

  constructor(private readonly online: Online) {
    this.button.addEventListener('click', () => this.ask());
    find('[data-cancel]', this.dialog).addEventListener('click', () => (this.dialog.open = false));
    this.form.addEventListener('change', () => (this.errorLine.textContent = ''));
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      if (!this.isSending) void this.send();
    });
  }

  /** Offers the other players on the page of the board that is on show. */
  offer({ rows, me }: Leaderboard, board: Board): void {
    const ownName = me?.name ?? arcade.player?.name;
    this.onShow = { rows: rows.filter(({ name }) => name !== ownName), board };
    this.button.hidden = !this.onShow.rows.length;
  }

  private ask(): void {
    if (!this.onShow) return;
    const { rows, board } = this.onShow;
    find('.suspects', this.form).replaceChildren(...rows.map((row) => option(row, board)));
    this.errorLine.textContent = '';
    this.dialog.open = true;
  }

  private async send(): Promise<void> {
    const chosen = this.form.querySelector<HTMLInputElement>(':checked');
    this.errorLine.textContent = chosen ? '' : say('reportChoose');
    if (!chosen) return;
    const gameId = Number(chosen.value);
    const name = find('bdi', chosen.parentElement as HTMLElement).textContent;
    this.isSending = true;
    try {
      await this.online.report(gameId);
      store(ownKey('reported'), [...reported(), gameId].slice(-REMEMBERED));
      this.dialog.open = false;
      // Behind an open dialog it would not be read out.
      await this.dialog.updateComplete;
      showNotice('report', say('reportSent', { name }));
    } catch (error) {
      const failure = say('reportFailed', { reason: (error as ArcadeError).message });
      if (this.dialog.open) this.errorLine.textContent = failure;
      else showNotice('report', failure);
    }
    this.isSending = false;
  }
}
