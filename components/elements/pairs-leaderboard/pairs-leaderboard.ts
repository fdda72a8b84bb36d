import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PairsEvent } from '../core/event.js';
import { listProblem } from '../core/input.js';
import { PairsElement } from '../core/pairs-element.js';
import { Phrases, type Wording } from '../core/phrases.js';
import type { ScoreColumn, ScoreRow } from '../score-table/model.js';
import { isRecord } from '../../rules/game.js';
import { buttonStyles } from '../../styles/button.styles.js';
import { wideStyles } from '../../styles/wide.styles.js';
import { pairsLeaderboardStyles } from './pairs-leaderboard.styles.js';
import { LEADERBOARD_ENGLISH } from './phrases.js';
import { podium, withMedal } from './podium.js';
import { podiumStyles } from './podium.styles.js';

type Direction = 'previous' | 'next';

/** What a board that is kept up to date is handed again and again. */
const REFRESHED: readonly PropertyKey[] = ['rows', 'mine', 'total', 'hasNext'];

/** The person asked for another page of rows. */
export class PairsPageEvent extends PairsEvent<{ readonly direction: Direction }> {
  constructor(direction: Direction) {
    super('pairs-page', { direction });
  }
}

/**
 * One page of a ranking, under a podium. The reader's own row stays in sight, whichever page it is on. The page
 * fetches the rows, and hands over others when it hears `pairs-page` or `pairs-sort`. Screen readers hear the
 * reader's rank when `loading` ends, but not each time that the rows are refreshed.
 *
 * @tag pairs-leaderboard
 * @slot empty - What to show when there are no rows.
 * @csspart podium - The picture of the first three.
 * @csspart step - Each of its steps.
 * @csspart table - The table.
 * @csspart header - Each header cell.
 * @csspart cell - Each other cell.
 * @csspart pager - The box with the buttons and the reader's rank.
 * @csspart button - Previous and Next.
 * @fires {PairsPageEvent} pairs-page - Previous or Next was pressed.
 * @fires {PairsSortEvent} pairs-sort - A sortable column's header was pressed.
 */
export class PairsLeaderboard extends PairsElement {
  static override styles = [
    PairsElement.styles,
    wideStyles,
    buttonStyles,
    pairsLeaderboardStyles,
    podiumStyles,
  ];

  /** As for `<score-table>`. By default, the first row's fields. */
  @property({ type: Object }) columns?: readonly ScoreColumn[] | null;

  /** As for `<score-table>`, best first. The podium shows `rank`, `name`, `avatar` if that is a column, and `score` or the `sorted-by` field. */
  @property({ type: Object }) rows?: readonly ScoreRow[] | null;

  /** The reader's own row. If it is not among the rows, it is added at the foot. */
  @property({ type: Object }) mine?: ScoreRow | null;

  /** How many rows there are on all the pages. */
  @property({ type: Number }) total?: number;

  /** The field that tells rows apart. */
  @property({ attribute: 'row-key' }) rowKey = 'name';

  /** The key of the column that the rows are in order of. */
  @property({ attribute: 'sorted-by' }) sortedBy?: string;

  /** There is a page before this one, so this one has no podium. */
  @property({ type: Boolean, attribute: 'has-previous' }) hasPrevious = false;

  /** There is a page after this one. */
  @property({ type: Boolean, attribute: 'has-next' }) hasNext = false;

  /** Says that rows are on their way. */
  @property({ type: Boolean, reflect: true }) loading = false;

  /** Why the rows could not be fetched. Any that it has stay. */
  @property() error?: string;

  /** The table's name, for screen readers. */
  @property() label?: string;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. */
  @property({ type: Object }) wording?: Wording<keyof typeof LEADERBOARD_ENGLISH>;

  protected readonly phrases = new Phrases(this, { 'pairs-leaderboard': LEADERBOARD_ENGLISH });

  private resizes?: ResizeObserver;
  private isRefresh = false;

  protected override problem(): string | undefined {
    if (this.mine && !isRecord(this.mine)) return 'The reader’s row, mine, must be an object.';
    return super.problem() ?? listProblem('rows', this.rows ?? []);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    (this.resizes ??= new ResizeObserver(() => requestAnimationFrame(() => this.scrollIfTooWide()))).observe(
      this,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes?.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.isRefresh = changed.size > 0 && [...changed.keys()].every((key) => REFRESHED.includes(key));
  }

  protected override updated(): void {
    void this.renderRoot.querySelector('score-table')?.updateComplete.then(() => this.scrollIfTooWide());
  }

  /** A row cannot stick to the screen from inside a box that scrolls, so the box scrolls only when it must. */
  private scrollIfTooWide(): void {
    const box = this.renderRoot.querySelector('.rows');
    box?.classList.toggle('too-wide', box.scrollWidth > box.clientWidth);
  }

  private ownRank(): string {
    const { say } = this.phrases;
    const { mine, total } = this;
    if (this.error) return this.error;
    if (this.loading || typeof total !== 'number') return '';
    return typeof mine?.rank === 'number'
      ? say('standing', { rank: mine.rank, total })
      : say('total', { total });
  }

  private note(): unknown {
    const { say } = this.phrases;
    if (this.error)
      return html`<p class="failed"><pairs-icon name="warning"></pairs-icon> ${say('failed')}</p>`;
    if (!this.loading) return html`<slot name="empty">${say('empty')}</slot>`;
    return html`<p class="unseen">${say('loading')}</p>
      <div class="skeleton"></div>`;
  }

  private table(rows: readonly ScoreRow[]): unknown {
    const { say } = this.phrases;
    const { mine, rowKey } = this;
    const myId = mine?.[rowKey];
    const isElsewhere = mine && !rows.some((row) => row[rowKey] === myId);
    return html`<score-table
      exportparts="table, header, cell"
      label=${this.label || say('leaderboard')}
      aria-busy=${this.loading && !this.error}
      .columns=${this.columns}
      .rows=${rows.map(withMedal)}
      .footer=${isElsewhere ? [withMedal(mine)] : []}
      .rowKey=${rowKey}
      .marked=${typeof myId === 'object' ? undefined : myId?.toString()}
      .sortedBy=${this.sortedBy}
      .wording=${{ marked: say('marked'), sortBy: say('sortBy') }}
    >
      <div slot="empty">${rows.length ? nothing : this.note()}</div>
    </score-table>`;
  }

  /** Unlike `disabled`, `aria-disabled` lets a button keep the focus when it reaches the last page. */
  private pageButton(direction: Direction, isAvailable: boolean): unknown {
    const turn = (): unknown => isAvailable && this.dispatchEvent(new PairsPageEvent(direction));
    return html`<button
      part="button"
      class="button ${direction}"
      aria-disabled=${!isAvailable}
      @click=${turn}
    >
      <pairs-icon name=${direction}></pairs-icon>${this.phrases.say(direction)}
    </button>`;
  }

  protected view(): unknown {
    const rows = this.rows ?? [];
    return html`<div class="board">
      ${
        this.hasPrevious
          ? nothing
          : podium(
              rows,
              this.sortedBy,
              this.columns?.some?.((column) => column?.key === 'avatar'),
            )
      }
      <div class="rows">${this.table(rows)}</div>
      <div class="pager" part="pager">
        ${this.pageButton('previous', this.hasPrevious)}
        <p role="status" aria-live=${this.isRefresh ? 'off' : nothing} class=${this.error ? 'failed' : ''}>
          ${this.ownRank()}
        </p>
        ${this.pageButton('next', this.hasNext)}
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-page': PairsPageEvent;
  }
}
