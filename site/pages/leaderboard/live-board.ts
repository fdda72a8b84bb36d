import { arcade } from '#arcade';
import type { PairsLeaderboard } from '../../../components/elements/pairs-leaderboard/pairs-leaderboard.js';
import type { Leaderboard } from '../../../components/protocol/arcade.js';
import type { ArcadeError } from '../../scripts/arcade/arcade.js';
import { LatestRequest } from '../../scripts/page/latest-request.js';
import type { Choice } from './choice.js';
import { say } from './say.js';
import { tableColumns, tableRow } from './table.js';

const PAGE_SIZE = 20;
/** An answer may be a second old, and a new score is to be seen within three. */
const REFRESH_MS = 1700;

interface Hooks {
  /** `cursors` has that of each page after the first, up to the one now wanted. */
  onTurn(cursors: readonly string[]): void;
  onShow(page: Leaderboard, choice: Choice): void;
}

/** Keeps a table filled with one page of a board, afresh for as long as the tab is in view. */
export class LiveBoard {
  private readonly request = new LatestRequest();
  private choice?: Choice;
  private cursors: readonly string[] = [];
  /** Undefined until the page that is wanted has come. */
  private shown?: Leaderboard;
  private timer?: number;

  constructor(
    private readonly table: PairsLeaderboard,
    private readonly hooks: Hooks,
  ) {
    table.addEventListener('pairs-page', ({ detail }) => {
      if (detail.direction === 'previous') void this.turnByHand(this.cursors.slice(0, -1));
      else if (this.shown?.next) void this.turnByHand([...this.cursors, this.shown.next]);
    });
    document.addEventListener('visibilitychange', () => document.hidden || void this.refresh());
  }

  open(choice: Choice, cursors: readonly string[] = []): void {
    const { table } = this;
    // Sorted by another column, it is still the same table, and keeps its rows meanwhile.
    const isSameTable = choice.game === this.choice?.game && choice.period === this.choice.period;
    if (!isSameTable)
      Object.assign(table, { columns: tableColumns(choice), rows: [], mine: null, hasNext: false });
    Object.assign(table, { sortedBy: choice.board.id, loading: true, error: undefined });
    this.choice = choice;
    void this.turnTo(cursors);
  }

  private turnTo(cursors: readonly string[]): Promise<void> {
    this.cursors = cursors;
    this.shown = undefined;
    this.hooks.onTurn(cursors);
    return this.refresh();
  }

  /** The buttons are at the foot of the table, and a new page is read from its top. */
  private async turnByHand(cursors: readonly string[]): Promise<void> {
    await this.turnTo(cursors);
    if (this.table.getBoundingClientRect().top < 0) this.table.scrollIntoView();
  }

  private async refresh(): Promise<void> {
    const { choice, cursors, shown } = this;
    if (!choice) return;
    clearTimeout(this.timer);
    const query = { board: choice.board.id, period: choice.period, limit: PAGE_SIZE, after: cursors.at(-1) };
    const answer = await this.request.answer(arcade.leaderboard(query).catch((error: ArcadeError) => error));
    if (!answer) return;
    if (answer instanceof Error) this.table.error = say('failed', { reason: answer.message });
    // A new day or week is another board, and starts from its top.
    else if (cursors.length && shown && shown.endsAt !== answer.endsAt) return this.turnTo([]);
    else if (cursors.length && !answer.rows.length) return this.turnTo(cursors.slice(0, -1));
    else this.show(answer, choice);
    if (!document.hidden) this.timer = window.setTimeout(() => void this.refresh(), REFRESH_MS);
  }

  private show(page: Leaderboard, choice: Choice): void {
    this.shown = page;
    Object.assign(this.table, {
      rows: page.rows.map((row) => tableRow(choice, row)),
      mine: page.me && tableRow(choice, page.me),
      total: page.total,
      hasPrevious: this.cursors.length > 0,
      hasNext: Boolean(page.next),
      loading: false,
      error: undefined,
    } satisfies Partial<PairsLeaderboard>);
    this.hooks.onShow(page, choice);
  }
}
