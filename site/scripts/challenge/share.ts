import { arcade } from '#arcade';
import type { Recording } from '../../../components/rules/game.js';
import { copyText } from '../page/copy.js';
import { openDialog } from '../page/dialog.js';
import { create } from '../page/dom.js';
import { HeldStatus } from '../page/held-status.js';
import { say } from '../play/say.js';
import { writeChallenge } from './link.js';

/** True unless the browser has no share sheet, or would not show it. */
async function offerShareSheet(url: string): Promise<boolean> {
  try {
    // eslint-disable-next-line tscompat/tscompat -- Where it is missing this throws, and the link is shown.
    await navigator.share({ title: 'Pairs Arcade', text: say('invitation'), url });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

export async function shareChallenge(recording: Recording): Promise<void> {
  const code = await writeChallenge({ from: arcade.player, recording });
  const url = new URL(arcade.url(`/challenge/${recording.game}/#${code}`), location.href).href;
  if (await offerShareSheet(url)) return;

  const link = create('p', { className: 'shared-link', dir: 'ltr' }, url);
  // It runs to hundreds of letters, which nobody wants read out.
  link.setAttribute('aria-hidden', 'true');
  const status = create('p', { role: 'status' });
  const report = new HeldStatus(status);
  const copy = async (): Promise<void> => {
    report.show(say((await copyText(link)) ? 'copied' : 'notCopied'));
  };
  report.hold();
  openDialog(
    say('challenge'),
    create('p', {}, say('aboutLink')),
    link,
    status,
    create('button', { className: 'button primary', autofocus: true, onclick: copy }, say('copy')),
  );
  // Text in a dialog can be selected only once the dialog is showing.
  requestAnimationFrame(() => void copy());
}
