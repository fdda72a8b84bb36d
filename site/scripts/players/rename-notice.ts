import { arcade } from '#arcade';
import english from '../../phrases/renamed.json' with { type: 'json' };
import { clearNotice, showQuestion } from '../page/notice.js';
import { sayFrom } from '../page/say.js';
import { onSession } from './session.js';

/** A notice that has been in view for this long has been seen, even if it is not answered. */
const SEEN_AFTER_MS = 5000;

const say = sayFrom('renamed', english);

/** If this fails, the next page tells them again. */
const markSeen = async (): Promise<void> => arcade.online?.dismissRenameNotice().catch(() => undefined);

function answer(): Promise<void> {
  clearNotice('renamed');
  return markSeen();
}

/** Leaves by a link, so that a page with a game under way asks first. */
function followLink(href: string): void {
  const link = Object.assign(document.createElement('a'), { href });
  document.body.append(link);
  link.click();
  link.remove();
}

/** Tells a player, once, that a moderator has changed their nickname. */
export function tellIfRenamed(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  onSession(({ player, renamedFrom }, { hasChanged }) => {
    clearTimeout(timer);
    if (hasChanged) return clearNotice('renamed');
    if (!player || !renamedFrom) return;
    const choose = (): unknown => answer().then(() => followLink(arcade.url('/registration.php')));
    showQuestion(
      'renamed',
      say('told', { name: player.name }),
      { label: say('choose'), run: choose },
      { label: say('keep'), run: answer },
    );
    // A hidden page checks the session again when it is shown, which starts this afresh.
    if (!document.hidden) timer = setTimeout(() => document.hidden || void markSeen(), SEEN_AFTER_MS);
  });
}
