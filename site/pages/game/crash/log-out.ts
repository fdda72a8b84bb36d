import type { CrashGame } from '../../../../components/games/crash/crash-game.js';
import { type ArcadeError, type Online, WRONG_PLAYER } from '../../../scripts/arcade/arcade.js';
import { find } from '../../../scripts/page/dom.js';
import { Cover } from './cover.js';

/** The console's Log out button, which warns a player who could not come back. */
export function offerLogOut(game: CrashGame, online: Online, sendSettings: () => Promise<void>): void {
  const cover = new Cover(game);
  let isLeaving = false;

  async function logOut({ isWarned }: { isWarned: boolean }): Promise<void> {
    if (isLeaving) return;
    isLeaving = true;
    try {
      if (!isWarned && !(await online.me()).hasPassword) return await cover.show('no-password');
      // The latest change may still be queued, and would arrive after the session had ended.
      await sendSettings();
      await online.logOut();
      location.reload();
    } catch (failure) {
      const { code, message } = failure as ArcadeError;
      // The page says by itself that the player has changed.
      if (code !== WRONG_PLAYER) await cover.show('failed', message);
    } finally {
      isLeaving = false;
    }
  }

  game.addEventListener('pairs-crash-account', () => void logOut({ isWarned: false }));
  find('[data-retry]', cover.box).addEventListener('click', () => void logOut({ isWarned: false }));
  find('[data-log-out]', cover.box).addEventListener('click', () => void logOut({ isWarned: true }));
}
