import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { copyText } from '../../../scripts/page/copy.js';
import { showNotice } from '../../../scripts/page/notice.js';
import { roomUrl } from '../../../scripts/rooms/addresses.js';
import { hasElement, type HostedRoom } from '../hosted-room.js';
import { say } from '../say.js';

/** It names no language: the element speaks that of the page that it is in. */
function snippetFor(hosted: HostedRoom): string {
  const inside = hasElement(hosted) ? '' : `\n  <!-- ${say('yourGame')} -->\n`;
  return `<script src="${location.origin}/elements/pairs-elements.js" defer></script>
<pairs-room src="${location.origin}/room/${hosted.room.code}">${inside}</pairs-room>`;
}

function copyable(kind: 'link' | 'snippet', text: string, beside?: unknown): unknown {
  const source = createRef<HTMLElement>();
  const copy = async (): Promise<void> =>
    showNotice('room', say(source.value && (await copyText(source.value)) ? 'copied' : 'copyYourself'));
  return html`<div class="stack">
    <h3>${say(`${kind}Heading`)}</h3>
    <p class="hint">${say(`${kind}Help`)}</p>
    <pre id=${kind} dir="ltr" translate="no" ${ref(source)}>${text}</pre>
    <div class="row"><button @click=${copy}>${say(`${kind}Copy`)}</button>${beside}</div>
  </div>`;
}

/** The room's link, and the code that puts it in another page. */
export function sharing(hosted: HostedRoom): unknown {
  const link = location.origin + roomUrl(hosted.room.code);
  const open = html`<a href=${link} target="_blank">${say('openLink')}</a>`;
  return [copyable('link', link, open), copyable('snippet', snippetFor(hosted))];
}
