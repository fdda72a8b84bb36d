import { arcade } from '#arcade';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { groupsOf, roomUrl } from '../../../scripts/rooms/addresses.js';
import { qrCode } from '../../../scripts/share/qr-code.js';
import { type HostedRoom, joinOrigin } from '../hosted-room.js';
import { loopbackWarning } from '../parts.js';
import { say } from '../say.js';

function joinAt(origin: string): unknown {
  const [before, after] = say('joinAt', { address: '\0' }).split('\0');
  return html`${before}<strong dir="ltr" translate="no">${new URL(origin).host}${arcade.url('/rooms')}</strong
    >${after}`;
}

const letters = (group: string): unknown =>
  html`<span>${[...group].map((letter) => html`<b>${letter}</b>`)}</span>`;

/** How to join: the address, the code and the QR code. Or else why nobody can. */
export function invitation(hosted: HostedRoom): unknown {
  const { code, isTakenDown, isClosed, isLocked } = hosted.room;
  const origin = joinOrigin(hosted);
  const whyNot = isTakenDown ? 'takenDownNote' : isClosed ? 'closedNote' : isLocked && 'lockedNote';
  return html`<div class="invitation ${whyNot ? 'shut' : ''}">
    <p id="join-at">${whyNot ? say(whyNot) : joinAt(origin)}</p>
    <p id="code" dir="ltr" translate="no">${groupsOf(code).map(letters)}</p>
    ${guard([origin, code], () => qrCode(origin + roomUrl(code), say('scan'), 'qr'))}
    ${loopbackWarning(hosted)}
  </div>`;
}
