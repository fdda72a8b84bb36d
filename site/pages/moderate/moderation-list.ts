import { Task } from '@lit/task';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Case, Cases, LogEntry } from '../../../components/protocol/moderation.js';
import { Action } from '../../scripts/page/action.js';
import { emptyState, whenLoaded } from '../../scripts/page/loading.js';
import { showNotice } from '../../scripts/page/notice.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { type ActionName, describeAction, describeUndo, targetsOf } from './actions.js';
import { act, fetchCases, fetchLog, undo } from './api.js';
import './case-list.js';
import { RenameDialog } from './rename-dialog.js';
import { logRow } from './rows.js';
import { LISTS, type View } from './view.js';

interface Page extends Cases {
  readonly log?: readonly LogEntry[];
}

async function fetchPage({ list, of }: View, after?: string): Promise<Page> {
  if (list !== 'log' && (list !== 'player' || of)) return fetchCases({ list, of, after });
  // The tabs say how much is waiting, whichever is open.
  const [{ waiting }, log] = await Promise.all([
    fetchCases({ list: 'held', limit: 1 }),
    list === 'log' ? fetchLog(after) : undefined,
  ]);
  return { waiting, cases: [], log: log?.entries, next: log?.next ?? null };
}

const isEmpty = ({ log, cases }: Page): boolean => !(log ?? cases).length;

/** One page of a list at a time. It changes only when the moderator acts, so no row moves from under them. */
@customElement('moderation-list')
export class ModerationList extends PageElement {
  @property({ attribute: false }) view: View = { list: 'held' };
  @property({ attribute: false }) onWaiting?: (waiting: Cases['waiting']) => void;
  /** The cursor of each page after the first, up to the one on show. */
  @state() private cursors: readonly string[] = [];

  private readonly changing = new Action();
  private readonly page = new Task(this, {
    args: () => [this.view, this.cursors] as const,
    task: async ([view, cursors]) => ({ ...(await fetchPage(view, cursors.at(-1))), cursors }),
    onComplete: (page) => {
      this.onWaiting?.(page.waiting);
      if (isEmpty(page)) this.turnBack();
    },
  });

  private turnBack(): void {
    if (this.cursors.length) this.cursors = this.cursors.slice(0, -1);
  }

  private async act(action: ActionName, cases: readonly Case[]): Promise<void> {
    const ids = targetsOf(action, cases);
    if (!ids.length) return;
    if (action !== 'rename') return this.change(() => act({ action, ids }));
    const entry = await new RenameDialog(ids, cases[0]?.name ?? '').ask();
    if (entry) await this.change(() => Promise.resolve(entry));
  }

  /** Makes one change at a time, says what it did, and offers to undo it. */
  private async change(request: () => Promise<LogEntry>): Promise<void> {
    await this.changing.runWithNotice('moderation', async () => {
      showNotice('moderation', 'Working…');
      // Even after an error: the change may have been made and its answer lost, or another moderator came first.
      const entry = await request().finally(() => this.page.run());
      if (entry.undone) return describeUndo(entry);
      if (!entry.ids.length) return 'There was nothing to change.';
      return showNotice('moderation', `${describeAction(entry)}.`, {
        label: 'Undo',
        run: () => this.change(() => undo(entry)),
      });
    });
  }

  private rows({ log, cases }: Page): TemplateResult {
    return log
      ? html`<ul id="rows">
          ${repeat(
            log,
            ({ id }) => id,
            (entry) => logRow(entry, () => this.change(() => undo(entry))),
          )}
        </ul>`
      : html`<case-list
          class="contents"
          .cases=${cases}
          .actions=${LISTS[this.view.list].actions}
          .onAction=${this.act.bind(this)}
        ></case-list>`;
  }

  private pager({ next }: Page): unknown {
    const { cursors } = this;
    if (!next && !cursors.length) return nothing;
    return html`<div id="pager">
      <button aria-disabled=${!cursors.length} @click=${this.turnBack}>Previous</button>
      <button aria-disabled=${!next} @click=${() => next && (this.cursors = [...cursors, next])}>Next</button>
    </div>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('view')) this.cursors = [];
  }

  protected override update(changed: PropertyValues): void {
    const hadFocus = this.contains(document.activeElement);
    super.update(changed);
    // What had the focus has gone, and the head of the list is the nearest place.
    if (hadFocus && !this.contains(document.activeElement)) this.focus();
  }

  protected override render(): TemplateResult {
    const { list, of } = this.view;
    const page = this.page.value?.cursors === this.cursors ? this.page.value : undefined;
    const whyEmpty = list === 'player' && !of ? 'Whom are you looking for?' : LISTS[list].empty;
    const draw = (shown: Page): unknown => (isEmpty(shown) ? nothing : [this.rows(shown), this.pager(shown)]);
    return html`${whenLoaded(this.page, draw, { keepLast: Boolean(page) })}
      <div role="status">${page && isEmpty(page) ? emptyState(whyEmpty) : nothing}</div>`;
  }
}
