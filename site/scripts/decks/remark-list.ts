import { html, nothing } from 'lit';
import type { Remark } from './remark.js';
import { say, sayRemark } from './say.js';

const SHOWN_OF_A_KIND = 3;

function byKind(remarks: readonly Remark[]): Remark[][] {
  const kinds = new Set(remarks.map(({ phrase }) => phrase));
  return [...kinds].map((kind) => remarks.filter(({ phrase }) => phrase === kind));
}

/** The first few remarks of each kind. `beside` can give each a button. */
export function remarkList(remarks: readonly Remark[], beside?: (remark: Remark) => unknown): unknown {
  const item = (remark: Remark): unknown =>
    html`<li><span>${sayRemark(remark)}</span>${beside?.(remark)}</li>`;

  function kind(alike: readonly Remark[]): unknown {
    const count = alike.length - SHOWN_OF_A_KIND;
    const more = count > 0 ? html`<li class="hint">${say('moreLikeThis', { count })}</li>` : nothing;
    return [alike.slice(0, SHOWN_OF_A_KIND).map(item), more];
  }

  return html`<ul class="remarks" ?hidden=${!remarks.length}>
    ${byKind(remarks).map(kind)}
  </ul>`;
}
