import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Row } from '../../scripts/decks/list/list.js';
import { say } from './say.js';

interface Pager {
  readonly pages: readonly (readonly Row[])[];
  readonly page: number;
  readonly turnTo: (page: number) => unknown;
  readonly search: (text: string) => void;
}

export function tablePager({ pages, page, turnTo, search }: Pager): unknown {
  const turnButton = (next: number, name: 'previous' | 'next'): unknown =>
    html`<button title=${say(name)} aria-disabled=${!pages[next]} @click=${() => turnTo(next)}>
      <pairs-icon name=${name}></pairs-icon>
    </button>`;
  const option = (rows: readonly Row[], index: number): unknown =>
    html`<option .selected=${live(index === page)}>
      ${say('rowRange', { first: rows[0]?.number ?? 0, last: rows.at(-1)?.number ?? 0 })}
    </option>`;
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    search((new FormData(event.target as HTMLFormElement).get('text') as string).trim());
  }
  return html`<div class="pager">
    <form role="search" @submit=${onSubmit}>
      <input
        type="search"
        name="text"
        required
        aria-label=${say('findLabel')}
        placeholder=${say('findLabel')}
      />
      <button>${say('find')}</button>
    </form>
    <div>
      ${turnButton(page - 1, 'previous')}
      <select
        aria-label=${say('rowsShown')}
        @change=${({ target }: Event) => turnTo((target as HTMLSelectElement).selectedIndex)}
      >
        ${pages.map(option)}
      </select>
      ${turnButton(page + 1, 'next')}
    </div>
  </div>`;
}
