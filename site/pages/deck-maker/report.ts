// What was read, and what was left out or looks wrong.
import { html, nothing, render } from 'lit';
import { find } from '../../scripts/page/dom.js';
import type { Remark } from '../../scripts/decks/remark.js';
import { remarkList } from '../../scripts/decks/remark-list.js';
import { say } from '../../scripts/decks/say.js';
import { isEmpty } from './draft.js';
import type { Editor } from './editor.js';

/** A screen reader hears the outcome once the typing stops. */
const PAUSE_MS = 800;

/** `goTo` shows a row in the table, by its number. */
export function connectReport(editor: Editor, goTo: (row: number) => void): void {
  const heard = find('#report-heard');
  let timer: number | undefined;

  function wayToRow({ row = 0 }: Remark): unknown {
    const isInTable = editor.draft.list.rows.some(({ number }) => number === row);
    const show = html`<button class="quiet" @click=${() => goTo(row)}>${say('goToRow', { row })}</button>`;
    return isInTable ? show : nothing;
  }

  editor.watch((draft, before) => {
    const remarks = [...draft.remarks, ...editor.made.remarks];
    const count = editor.made.deck.length;
    const summary = isEmpty(draft) ? '' : say(editor.deck ? 'ready' : 'tooFew', { count });
    render(
      html`<p class="summary" ?data-ready=${Boolean(editor.deck)} ?hidden=${!summary}>${summary}</p>
        ${remarkList(remarks, wayToRow)}`,
      find('#report'),
    );

    clearTimeout(timer);
    const outcome = remarks.length ? `${summary} ${say('remarkCount', { count: remarks.length })}` : summary;
    if (before && outcome !== heard.textContent)
      timer = window.setTimeout(() => (heard.textContent = outcome), PAUSE_MS);
  });
}
