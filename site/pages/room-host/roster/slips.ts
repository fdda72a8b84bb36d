import { arcade } from '#arcade';
import { html, render, type TemplateResult } from 'lit';
import type { PassHolder } from '../../../../components/protocol/rooms.js';
import { groupsOf, roomUrl } from '../../../scripts/rooms/addresses.js';
import { qrCode } from '../../../scripts/share/qr-code.js';
import { type HostedRoom, joinOrigin } from '../hosted-room.js';
import { byName } from '../parts.js';
import { say } from '../say.js';

type Holder = Omit<PassHolder, 'avatar'>;

/** All that a member needs to come in, by camera or by hand. After the `#`, the pass reaches no server's log. */
export function slip(hosted: HostedRoom, { name, pass }: Holder): TemplateResult {
  const { code, title } = hosted.room;
  const origin = joinOrigin(hosted);
  const line = (label: string, value: string): unknown =>
    html`<dt>${label}</dt>
      <dd><bdi dir="ltr" translate="no">${value}</bdi></dd>`;
  return html`<div class="slip">
    <p>
      <strong><bdi>${name}</bdi></strong> <bdi>${title}</bdi>
    </p>
    ${qrCode(`${origin}${roomUrl(code)}#pass=${pass}`, say('scanPass', { name }))}
    <dl>
      ${line(say('slipAddress'), new URL(origin).host + arcade.url('/rooms'))}
      ${line(say('slipCode'), groupsOf(code).join(' '))} ${line(say('pass'), groupsOf(pass).join('-'))}
    </dl>
    <p>${say('slipHelp')}</p>
  </div>`;
}

/** The slips take the page's place on paper, and never show on the screen, which may be a projector. */
export function printSlips(hosted: HostedRoom, members: readonly Holder[]): void {
  const sheet = Object.assign(document.createElement('div'), { className: 'slips' });
  render(
    byName(members).map((member) => slip(hosted, member)),
    sheet,
  );
  document.querySelector('.slips')?.remove();
  document.body.prepend(sheet);
  print();
  // Not on `afterprint`: a phone goes on laying the page out for as long as its preview is open.
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => sheet.remove(), { once: true });
}
