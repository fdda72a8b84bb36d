import type { Cases, LogEntry } from '../../../components/protocol/moderation.js';
import type { ArcadeError } from '../../scripts/arcade/arcade.js';
import { find, setUnavailable } from '../../scripts/page/dom.js';
import { LatestRequest } from '../../scripts/page/latest-request.js';
import { fetchCases, fetchLog } from './api.js';
import { Deeds } from './deeds.js';
import { logRow } from './rows.js';
import { Toolbar } from './toolbar.js';
import { LISTS, type View } from './view.js';

interface Page extends Cases {
  readonly log?: readonly LogEntry[];
}

type State = 'loading' | 'failed' | 'empty' | 'listed';

async function fetchPage({ list, of }: View, after?: string): Promise<Page> {
  if (list !== 'log' && (list !== 'player' || of)) return fetchCases({ list, of, after });
  // The tabs say how much is waiting, whichever is open.
  const [{ waiting }, log] = await Promise.all([
    fetchCases({ list: 'held', limit: 1 }),
    list === 'log' ? fetchLog(after) : undefined,
  ]);
  return { waiting, cases: [], log: log?.entries, next: log?.next ?? null };
}

/** One page of a list at a time. It changes only when the moderator acts, so no row moves from under them. */
export class Listing {
  private readonly rows = find('#rows');
  private readonly request = new LatestRequest();
  private readonly deeds = new Deeds(() => this.refresh());
  private readonly toolbar = new Toolbar(this.deeds);
  private view: View = { list: 'held' };
  /** The cursor of each page after the first, up to the one on show. */
  private cursors: readonly string[] = [];
  private next: string | null = null;

  constructor(private readonly onWaiting: (waiting: Cases['waiting']) => void) {
    find('#retry').addEventListener('click', () => this.turnTo(this.cursors));
    find('#previous').addEventListener(
      'click',
      () => this.cursors.length && this.turnTo(this.cursors.slice(0, -1)),
    );
    find('#next').addEventListener('click', () => this.next && this.turnTo([...this.cursors, this.next]));
  }

  open(view: View): void {
    this.view = view;
    const isUnasked = view.list === 'player' && !view.of;
    find('#empty').textContent = isUnasked ? 'Whom are you looking for?' : LISTS[view.list].empty;
    this.turnTo([]);
  }

  private turnTo(cursors: readonly string[]): void {
    this.cursors = cursors;
    this.show('loading');
    void this.refresh();
  }

  private async refresh(): Promise<void> {
    const asked = fetchPage(this.view, this.cursors.at(-1)).catch((error: ArcadeError) => error);
    const page = await this.request.answer(asked);
    if (!page) return;
    if (page instanceof Error) {
      find('#failure').textContent = page.message;
      return this.show('failed');
    }
    const isEmpty = !(page.log ?? page.cases).length;
    if (isEmpty && this.cursors.length) return this.turnTo(this.cursors.slice(0, -1));
    this.onWaiting(page.waiting);
    this.show(isEmpty ? 'empty' : 'listed', page);
  }

  private show(state: State, page?: Page): void {
    const area = find('#listing');
    const hadFocus = area.contains(document.activeElement);
    this.next = page?.next ?? null;
    this.rows.replaceChildren(
      ...this.toolbar.offer(LISTS[this.view.list].actions, page?.cases ?? []),
      ...(page?.log ?? []).map((entry) => logRow(entry, () => this.deeds.undo(entry))),
    );
    for (const part of area.querySelectorAll<HTMLElement>('[data-when]'))
      part.hidden = part.dataset.when !== state;
    find('#pager').hidden = !page || !(this.next ?? this.cursors.length);
    setUnavailable(find('#previous'), !this.cursors.length);
    setUnavailable(find('#next'), !this.next);
    // What had the focus has gone, and the head of the list is the nearest place.
    const focused = document.activeElement;
    if (hadFocus && !(area.contains(focused) && focused?.getClientRects().length)) area.focus();
  }
}
