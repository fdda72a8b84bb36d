import type { GameElement } from '../../../components/kit/index.js';
import { confirmAction } from '../page/confirm.js';
import { say } from './say.js';

/** The link that a click would follow in this tab, if it would. */
function linkFollowedBy(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || link?.target;
  return link?.protocol.startsWith('http') && !opensElsewhere && !link.download ? link : undefined;
}

/** Asks before any link on the page takes the player out of a game that is under way, unless the page saves it. */
export function askBeforeLeaving(game: GameElement): void {
  async function ask({ href }: HTMLAnchorElement): Promise<void> {
    const wasPlaying = game.state === 'playing';
    if (wasPlaying) game.pause();
    const question = {
      heading: say('askLeave'),
      warning: say('leaveLoses'),
      yes: say('leave'),
      no: say('keepPlaying'),
    };
    if (await confirmAction(question)) location.assign(href);
    else if (wasPlaying) game.resume();
  }

  document.addEventListener('click', (event) => {
    const round = game.isConnected && game.currentRound;
    const link = round && !round.isSavedByPage && !event.defaultPrevented && linkFollowedBy(event);
    if (!link) return;
    event.preventDefault();
    void ask(link);
  });
}
