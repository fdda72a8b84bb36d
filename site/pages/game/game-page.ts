import { arcade } from '#arcade';
import { withExpiry } from '../../../components/client/connect-game.js';
import type { GameElement } from '../../../components/kit/index.js';
import { pickVersion } from '../../../components/rules/recording.js';
import type { Round, RoundRequest } from '../../../components/protocol/arcade.js';
import { type ArcadeError, WRONG_PLAYER } from '../../scripts/arcade/arcade.js';
import { find } from '../../scripts/page/dom.js';
import '../../scripts/page/every-page.js';
import { showNotice } from '../../scripts/page/notice.js';
import { followBests } from './account-bests.js';
import { ownerId, UNKNOWN } from '../../scripts/players/belongings.js';
import { keepForOwner } from '../../scripts/players/game-owner.js';
import { checkIn, onCheckIn, stayWhile } from '../../scripts/players/presence.js';
import { syncSettings } from './saved-settings.js';
import { ScoreActions, type ScoreOptions } from './score-actions.js';
import { loadExtras } from '../../scripts/play/extras.js';
import { leaders } from './shared-board.js';

interface GameHooks extends ScoreOptions {
  /** A round has arrived for the game that is starting. */
  onRound?(round: Round): void;
}

/** No game begins: the page is about to be drawn afresh. */
const never = new Promise<never>(() => undefined);

async function startRound(request: RoundRequest): Promise<Round> {
  // The check-in brings the player's save, which a game begun before it would replace.
  if (ownerId() === UNKNOWN && (await checkIn())) {
    location.reload();
    return never;
  }
  return arcade.startRound(request).catch((error: ArcadeError) => {
    if (error.code === WRONG_PLAYER) return never;
    if (error.code === 'too-many-requests') showNotice('round', error.message);
    throw error;
  });
}

/** The page has nothing else for keys to do, so they start with the game, and a click beside it leaves them there. */
function keepFocusOn(element: GameElement): void {
  const take = (): void => {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  };
  // At once, it would force a layout on a page that is still starting up.
  requestAnimationFrame(take);
  addEventListener('load', take);
  document.addEventListener('click', take);
}

/** Connects the page's game to the arcade: its player, rounds, scores, boards, settings and the focus. */
export function connectGame(hooks: GameHooks = {}): { sendSettings(): Promise<void> } {
  const element = find<GameElement>('.game');
  const { versions } = (element.constructor as typeof GameElement).game;
  const actions = new ScoreActions(hooks);
  keepForOwner(element);
  stayWhile(() => element.state !== 'idle');
  onCheckIn((_, { hasChanged }) => hasChanged && element.pause());
  const knowBests = followBests(element);

  element.addEventListener('pairs-start', (event) => {
    const { ranked, ...request } = event.detail;
    if (!ranked) return;
    const seed = startRound(request).then((round) => {
      knowBests(round.bests);
      hooks.onRound?.(round);
      return withExpiry({ id: round.id, seed: round.seed }, Date.now());
    });
    event.respondWith(seed);
  });

  element.addEventListener('pairs-over', ({ detail: recording, outcome, ranked, round: { id }, reason }) => {
    const round = ranked && id;
    const submission = round ? { round, moves: recording.moves } : undefined;
    const { boards } = pickVersion(versions, recording.rules);
    actions.offer({ recording, outcome, boards, bests: element.bests, submission, reason });
    if (element.hasAttribute('data-challenge')) loadExtras(recording);
  });

  element.addEventListener('pairs-leaderboard', (event) => event.respondWith(leaders(event.detail)));

  if (ownerId() === UNKNOWN) {
    // Nothing can be pressed until the page knows whose saves and settings to use.
    element.inert = true;
    void checkIn().then(() => {
      element.inert = false;
      element.focus({ preventScroll: true });
    });
  }
  keepFocusOn(element);
  return { sendSettings: syncSettings(element, pickVersion(versions).game) };
}
