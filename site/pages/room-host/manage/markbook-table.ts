import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Activity, Attainment, Markbook } from '../../../../components/protocol/activities.js';
import { emptyState, whenLoaded } from '../../../scripts/page/loading.js';
import { sayDue } from '../../../scripts/rooms/due-date.js';
import { HostElement, titleOf } from '../hosted-room.js';
import { byName, downloadLink } from '../parts.js';
import { say, sayPercent, sayScoreInFull } from '../say.js';

const ROWS_AT_A_TIME = 100;
/** Starting a game does not change the room's revision, so the markbook is also read again this often. */
const REFRESH_MS = 30_000;

const STATUSES = {
  'not-started': say('notStarted'),
  started: say('started'),
  done: say('statusDone'),
  late: say('late'),
};

const isIn = (cell?: Attainment): boolean => cell?.status === 'done' || cell?.status === 'late';

function cell({ status, mark, score }: Attainment, activity?: Activity): TemplateResult {
  const best =
    mark === null ? score !== null && sayScoreInFull(activity?.board ?? null, score) : sayPercent(mark);
  return html`<td class=${status}>${STATUSES[status]} ${best ? html`<b>${best}</b>` : nothing}</td>`;
}

/** Members by activities. The latest activity comes first, where a phone shows it without scrolling. */
@customElement('markbook-table')
export class MarkbookTable extends HostElement {
  @state() private rowCount = ROWS_AT_A_TIME;

  private readonly markbook = new Task(this, {
    args: () => [this.hosted.revision, Math.floor(this.hosted.now / REFRESH_MS)],
    task: () => this.hosted.routes.markbook(),
  });

  private table({ activities, members }: Markbook): TemplateResult {
    if (!members.length) return emptyState(say('noPlayers'));
    const headings = activities.map(
      (activity) =>
        html`<th scope="col"><bdi>${titleOf(activity)}</bdi> <small>${sayDue(activity.dueAt)}</small></th>`,
    );
    const totals = activities.map((_, column) => {
      const count = members.filter(({ cells }) => isIn(cells[column])).length;
      return html`<td>${say('countOf', { count, total: members.length })}</td>`;
    });
    const row = ({ name, cells }: Markbook['members'][number]): TemplateResult =>
      html`<tr>
        <th scope="row"><bdi>${name}</bdi></th>
        ${cells.map((each, column) => cell(each, activities[column])).reverse()}
      </tr>`;
    return html`<div class="markbook" role="group" aria-label=${say('markbookTab')} tabindex="0">
        <table aria-label=${say('markbookTab')}>
          <thead>
            <tr>
              <th scope="col">${say('name')}</th>
              ${headings.reverse()}
            </tr>
          </thead>
          <tbody>
            ${byName(members).slice(0, this.rowCount).map(row)}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">${say('handedIn')}</th>
              ${totals.reverse()}
            </tr>
          </tfoot>
        </table>
      </div>
      <div class="row">
        <button
          ?hidden=${members.length <= ROWS_AT_A_TIME}
          aria-disabled=${members.length <= this.rowCount}
          @click=${() => (this.rowCount += ROWS_AT_A_TIME)}
        >
          ${say('morePlayers')}
        </button>
        ${downloadLink(this.hosted.routes.csvAddress('markbook'), say('markbookCsv'))}
      </div>`;
  }

  protected override render(): unknown {
    // The room is read every second, and thousands of cells are drawn again only when they have been.
    const draw = (markbook: Markbook): unknown =>
      guard([markbook, this.rowCount], () => this.table(markbook));
    return whenLoaded(this.markbook, draw, { keepLast: true });
  }
}
