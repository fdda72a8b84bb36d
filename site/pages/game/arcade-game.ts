import { arcade } from '#arcade';
import { customElement } from 'lit/decorators/custom-element.js';
import { query } from 'lit/decorators/query.js';
import { connectGame } from '../../../components/client/connect-game.js';
import type { ArcadeError } from '../../../components/client/request.js';
import type { GameElement } from '../../../components/kit/index.js';
import type { RoundRequest } from '../../../components/protocol/arcade.js';
import type { Round } from '../../../components/rules/round.js';
import { WRONG_PLAYER } from '../../scripts/arcade/arcade.js';
import '../../scripts/page/every-page.js';
import { showNotice } from '../../scripts/page/notice.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { askBeforeLeaving } from '../../scripts/play/leaving.js';
import { keepForOwner } from '../../scripts/players/game-owner.js';
import { ownerId, UNKNOWN } from '../../scripts/players/player-storage.js';
import { checkSession, onSession, stayWhile } from '../../scripts/players/session.js';
import { outbox } from '../../scripts/scores/outbox.js';
import { followBests } from './bests.js';
import { setOffline, watchConnection } from './connection.js';
import './score-actions.js';
import type { ScoreActions } from './score-actions.js';
import './share-game.js';

/** No game begins, since the page is about to reload. */
const never = new Promise<never>(() => undefined);

async function startRound(request: RoundRequest): Promise<Round> {
  // The check finds the player's save, which a game begun before it would replace.
  if (ownerId() === UNKNOWN && (await checkSession())) {
    location.reload();
    return never;
  }
  const round = await arcade.startRound(request).catch((error: ArcadeError) => {
    if (error.code === WRONG_PLAYER) return never;
    if (error.code === 'too-many-requests') showNotice('round', error.message);
    if (error.code === 'offline') setOffline(true);
    throw error;
  });
  setOffline(false);
  return round;
}

/** Connects the game inside it to the arcade: its player, settings, rounds, scores and boards. */
@customElement('arcade-game')
export class ArcadeGame extends PageElement {
  @query('.game') private readonly game!: GameElement;
  @query('score-actions') private readonly actions!: ScoreActions;

  override connectedCallback(): void {
    super.connectedCallback();
    const { game, actions } = this;
    keepForOwner(game);
    followBests(game);
    watchConnection(game);
    connectGame(game, { ...arcade, startRound }, outbox, {
      prepare: (submission, over) => actions.prepare(submission, over),
    });
    game.addEventListener('pairs-over', (over) => actions.show(game, over));
    game.addEventListener('pairs-state', ({ detail }) => detail === 'over' || actions.leaveResult());
    askBeforeLeaving(game);
    stayWhile(() => game.state !== 'idle');
    onSession((_, { hasChanged }) => hasChanged && game.pause());
    this.keepFocusOnGame();
    if (ownerId() === UNKNOWN) void this.waitForOwner();
  }

  /** Nothing can be pressed until the page knows whose saves and settings to use. */
  private async waitForOwner(): Promise<void> {
    this.game.inert = true;
    await checkSession();
    this.game.inert = false;
    this.game.focus({ preventScroll: true });
  }

  /** The page has nothing else for keys to do, so they start with the game, and a click beside it leaves them there. */
  private keepFocusOnGame(): void {
    const take = (): unknown =>
      document.activeElement === document.body && this.game.focus({ preventScroll: true });
    // At once, it would force a layout on a page that is still starting up.
    requestAnimationFrame(take);
    addEventListener('load', take);
    document.addEventListener('click', take);
  }
}
