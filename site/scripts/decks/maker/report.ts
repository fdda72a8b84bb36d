// What was read, and what was left out or looks wrong.
import { html, nothing, render } from 'lit';
import { find } from '../../page/dom.js';
import type { Remark } from '../remark.js';
import { say, sayRemark } from '../say.js';
import { isEmpty } from './draft.js';
import type { Editor } from './editor.js';

const SHOWN_OF_A_KIND = 3;
/** A screen reader hears the outcome once the typing stops. */
const PAUSE_MS = 800;

function byKind(remarks: readonly Remark[]): Remark[][] {
  const kinds = new Set(remarks.map(({ phrase }) => phrase));
  return [...kinds].map((kind) => remarks.filter(({ phrase }) => phrase === kind));
}

/** `goTo` shows a row in the table, by its number. */
export function connectReport(editor: Editor, goTo: (row: number) => void): void {
  const heard = find('#report-heard');
  let timer: number | undefined;

  function item(remark: Remark): unknown {
    const { row = 0 } = remark;
    const isInTable = editor.draft.list.rows.some(({ number }) => number === row);
    const show = html`<button class="quiet" @click=${() => goTo(row)}>${say('goToRow', { row })}</button>`;
    return html`<li><span>${sayRemark(remark)}</span>${isInTable ? show : nothing}</li>`;
  }

  function kind(remarks: readonly Remark[]): unknown {
    const count = remarks.length - SHOWN_OF_A_KIND;
    const more = count > 0 ? html`<li class="hint">${say('moreLikeThis', { count })}</li>` : nothing;
    return [remarks.slice(0, SHOWN_OF_A_KIND).map(item), more];
  }

  editor.watch((draft, before) => {
    const remarks = [...draft.remarks, ...editor.made.remarks];
    const count = editor.made.deck.length;
    const summary = isEmpty(draft) ? '' : say(editor.deck ? 'ready' : 'tooFew', { count });
    render(
      html`<p class="summary" ?data-ready=${Boolean(editor.deck)} ?hidden=${!summary}>${summary}</p>
        <ul class="remarks" ?hidden=${!remarks.length}>
          ${byKind(remarks).map(kind)}
        </ul>`,
      find('#report'),
    );

    clearTimeout(timer);
    const outcome = remarks.length ? `${summary} ${say('remarkCount', { count: remarks.length })}` : summary;
    if (before && outcome !== heard.textContent)
      timer = window.setTimeout(() => (heard.textContent = outcome), PAUSE_MS);
  });
}
