import { arcade } from '#arcade';
import type { Settings } from '../../../components/kit/events.js';
import type { GameState } from '../../../components/kit/game-element.js';
import type { Board, Outcome, Recording, Rules } from '../../../components/rules/game.js';
import type { Bests, Round, RoundRequest, Submission } from '../../../server/protocol.js';
import { type ArcadeError, WRONG_PLAYER } from '../arcade/arcade.js';
import '../page/every-page.js';
import { showNotice } from '../page/notice.js';
import { followBests } from '../players/account-bests.js';
import { ownerId, UNKNOWN } from '../players/belongings.js';
import { keepForOwner } from '../players/game-owner.js';
import { checkIn, onCheckIn, stayWhile } from '../players/presence.js';
import { syncSettings } from '../players/saved-settings.js';

interface Game extends HTMLElement {
  readonly state: GameState;
  storagePrefix: string;
  playerId?: string;
  settings: Settings;
  bests: Bests;
  pause(): void;
}

export interface FinishedGame {
  readonly recording: Recording;
  readonly outcome: Outcome;
  readonly boards: readonly Board[];
  /** The player's, from before this game. */
  readonly bests: Bests;
  /** What to submit. An unranked game has none, and a reason. */
  readonly submission?: Submission;
  readonly reason?: string;
}

export interface GameHooks {
  /** A round has arrived for the game that is starting. */
  onRound?(round: Round): void;
  onOver(finished: FinishedGame): void;
  /** The id of a round from an earlier visit, for a game that can be continued. */
  savedRound?(seed: string): string | undefined;
}

/** No game begins: the page is about to be drawn afresh. */
const never = new Promise<never>(() => undefined);

function drawAfresh(): Promise<never> {
  location.reload();
  return never;
}

async function startRound(request: RoundRequest): Promise<Round> {
  // The check-in brings the player's save, which a game begun before it would replace.
  if (ownerId() === UNKNOWN && (await checkIn())) return drawAfresh();
  return arcade.startRound(request).catch((error: ArcadeError) => {
    if (error.code === WRONG_PLAYER) return never;
    if (error.code === 'too-many-requests') showNotice('round', error.message);
    throw error;
  });
}

/** The page has nothing else for keys to do, so a click beside the game leaves them with it. */
function keepFocusOn(element: Game): void {
  element.focus({ preventScroll: true });
  document.addEventListener('click', () => {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  });
}

/** Connects a game's element to the arcade: its player, rounds, settings and the focus. */
export function connectGame(
  element: Game,
  { game, boards }: Pick<Rules, 'game' | 'boards'>,
  hooks: GameHooks,
): { sendSettings(): Promise<void> } {
  const rounds = new Map<string, string>();
  keepForOwner(element);
  stayWhile(() => element.state !== 'idle');
  onCheckIn((_, { hasChanged }) => hasChanged && element.pause());
  const knowBests = followBests(element);

  element.addEventListener('pairs-start', (event) => {
    const { ranked, ...request } = event.detail;
    if (!ranked) return;
    const seed = startRound(request).then((round) => {
      rounds.set(round.seed, round.id);
      knowBests(round.bests);
      hooks.onRound?.(round);
      return round.seed;
    });
    event.respondWith(seed);
  });

  element.addEventListener('pairs-over', ({ detail: recording, outcome, ranked, reason }) => {
    const round = ranked && (rounds.get(recording.seed) ?? hooks.savedRound?.(recording.seed));
    const submission = round ? { round, moves: recording.moves } : undefined;
    hooks.onOver({ recording, outcome, boards, bests: element.bests, submission, reason });
  });

  if (ownerId() === UNKNOWN) {
    // Nothing can be pressed until the page knows whose saves and settings to use.
    element.inert = true;
    void checkIn().then(() => {
      element.inert = false;
      element.focus({ preventScroll: true });
    });
  }
  keepFocusOn(element);
  return { sendSettings: syncSettings(element, game) };
}
