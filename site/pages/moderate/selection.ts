import type { Case } from '../../../components/protocol/moderation.js';
import { create } from '../../scripts/page/dom.js';
import { caseRow } from './rows.js';

interface Row {
  readonly found: Case;
  readonly box: HTMLInputElement;
}

const keyOf = ({ playerId, game }: Case): string => `${playerId} ${game?.id}`;

/** The cases on show, and which of them are ticked. */
export class Selection {
  private rows: readonly Row[] = [];
  /** Where a range that is chosen with Shift begins. */
  private anchor?: number;

  constructor(
    private readonly all: HTMLInputElement,
    list: HTMLElement,
    private readonly onChange: () => void,
  ) {
    all.addEventListener('change', () => this.tick(this.rows, all.checked));
    list.addEventListener('click', (event) => this.onClick(event));
    for (const area of [all, list]) area.addEventListener('keydown', (event) => this.onKeyDown(event));
  }

  get cases(): Case[] {
    return this.rows.filter(({ box }) => box.checked).map(({ found }) => found);
  }

  /** Gives the cases' rows. Those that were ticked before still are, so that one action can follow another. */
  replace(cases: readonly Case[]): HTMLElement[] {
    const ticked = new Set(this.cases.map(keyOf));
    this.anchor = undefined;
    this.rows = cases.map((found) => ({
      found,
      box: create('input', { type: 'checkbox', checked: ticked.has(keyOf(found)) }),
    }));
    this.settle();
    return this.rows.map(({ found, box }) => caseRow(found, box));
  }

  private tick(rows: readonly Row[], isTicked: boolean): void {
    for (const { box } of rows) box.checked = isTicked;
    this.settle();
  }

  private settle(): void {
    const { length } = this.cases;
    this.all.checked = length > 0 && length === this.rows.length;
    this.all.indeterminate = length > 0 && !this.all.checked;
    this.onChange();
  }

  private onClick({ target, shiftKey }: MouseEvent): void {
    const place = this.rows.findIndex(({ box }) => box === target);
    if (place < 0) return;
    const from = shiftKey ? (this.anchor ?? place) : place;
    this.anchor = place;
    this.tick(
      this.rows.slice(Math.min(from, place), Math.max(from, place) + 1),
      (target as HTMLInputElement).checked,
    );
  }

  /** Tab alone would make a long way of it from the last of 500 rows to the buttons. */
  private onKeyDown(event: KeyboardEvent): void {
    const boxes = [this.all, ...this.rows.map(({ box }) => box)];
    const place = boxes.indexOf(event.target as HTMLInputElement);
    const wanted = { ArrowDown: place + 1, ArrowUp: place - 1, Home: 0, End: boxes.length - 1 }[event.key];
    if (place < 0 || wanted === undefined) return;
    event.preventDefault();
    boxes[wanted]?.focus();
  }
}
