import { html, type TemplateResult } from 'lit';
import { customElement, property, queryAll, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Case } from '../../../components/protocol/moderation.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { type ActionName, ACTIONS, targetsOf } from './actions.js';
import { caseRow } from './rows.js';

const keyOf = ({ playerId, game }: Case): string => `${playerId} ${game?.id}`;

/** Cases to tick, under the buttons that act on those that are ticked. */
@customElement('case-list')
export class CaseList extends PageElement {
  @property({ attribute: false }) cases: readonly Case[] = [];
  @property({ attribute: false }) actions: readonly ActionName[] = [];
  @property({ attribute: false }) onAction?: (action: ActionName, cases: readonly Case[]) => unknown;
  /** A case stays ticked for as long as it is listed, so that one action can follow another. */
  @state() private ticked = new Set<string>();
  @queryAll('[type=checkbox]') private readonly boxes!: NodeListOf<HTMLInputElement>;
  /** The case at which a range that is chosen with Shift begins. */
  private anchor?: Case;

  private get selected(): Case[] {
    return this.cases.filter((each) => this.ticked.has(keyOf(each)));
  }

  private tick(cases: readonly Case[], { target }: Event): void {
    for (const each of cases)
      this.ticked[(target as HTMLInputElement).checked ? 'add' : 'delete'](keyOf(each));
    this.requestUpdate();
  }

  private onRowClick(event: MouseEvent, place: number): void {
    const start = event.shiftKey && this.anchor ? this.cases.indexOf(this.anchor) : -1;
    const from = start < 0 ? place : start;
    this.anchor = this.cases[place];
    this.tick(this.cases.slice(Math.min(from, place), Math.max(from, place) + 1), event);
  }

  /** With Tab alone, the buttons would be a long way from the last of 500 rows. */
  private onKeyDown(event: KeyboardEvent): void {
    const boxes = [...this.boxes];
    const place = boxes.indexOf(event.target as HTMLInputElement);
    const wanted = { ArrowDown: place + 1, ArrowUp: place - 1, Home: 0, End: boxes.length - 1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    boxes[wanted]?.focus();
  }

  protected override willUpdate(): void {
    this.ticked = new Set(this.selected.map(keyOf));
  }

  private toolbar(): TemplateResult {
    const { cases, selected } = this;
    const isAll = selected.length === cases.length;
    return html`<div id="toolbar" role="group" aria-label="Actions on the selection">
      <label>
        <input
          type="checkbox"
          aria-describedby="keys"
          .checked=${live(isAll)}
          .indeterminate=${live(selected.length > 0 && !isAll)}
          @change=${(event: Event) => this.tick(cases, event)}
          @keydown=${this.onKeyDown}
        />
        Select all
      </label>
      <span id="selected" class="hint" role="status">${`${selected.length} selected`}</span>
      <div class="actions">
        ${this.actions.map(
          (action) =>
            html`<button
              aria-disabled=${!targetsOf(action, selected).length}
              @click=${() => this.onAction?.(action, selected)}
            >
              ${ACTIONS[action].label}
            </button>`,
        )}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const box = (each: Case, place: number): TemplateResult =>
      html`<input
        type="checkbox"
        .checked=${live(this.ticked.has(keyOf(each)))}
        @click=${(event: MouseEvent) => this.onRowClick(event, place)}
        @keydown=${this.onKeyDown}
      />`;
    return html`${this.toolbar()}
      <ul id="rows">
        ${repeat(this.cases, keyOf, (each, place) => caseRow(each, box(each, place)))}
      </ul>
      <p id="keys" class="hint">
        Up and Down move between rows, Shift with a click selects a run of them, and Home goes back to Select
        all.
      </p>`;
  }
}
