import { arcade } from '#arcade';
import type { Settings } from '../../components/internal/events.js';
import type { Outcome, Recording } from '../../components/rules/game.js';
import type { Round, Submission } from '../../server/protocol.js';
import type { ArcadeError } from './arcade/arcade.js';
import './every-page.js';
import { showNotice } from './notice.js';
import { syncSettings } from './saved-settings.js';

interface Game extends HTMLElement {
  storagePrefix: string;
  settings: Settings;
}

export interface FinishedGame {
  readonly recording: Recording;
  readonly outcome: Outcome;
  /** What to submit. An unranked game has none. */
  readonly submission?: Submission;
}

export interface GameHooks {
  /** A round has arrived for the game that is starting. */
  onRound?(round: Round): void;
  onOver(finished: FinishedGame): void;
  /** The id of a round from an earlier visit, for a game that can be continued. */
  savedRound?(seed: string): string | undefined;
}

/** Connects a game's element to the arcade: rounds, settings, and the focus on arrival. */
export function connectGame(element: Game, game: string, hooks: GameHooks): void {
  const rounds = new Map<string, string>();
  element.storagePrefix = arcade.storagePrefix;
  syncSettings(element, game);

  element.addEventListener('pairs-start', (event) => {
    const { ranked, ...request } = event.detail;
    if (!ranked) return;
    const seed = arcade.startRound(request).then((round) => {
      rounds.set(round.seed, round.id);
      hooks.onRound?.(round);
      return round.seed;
    });
    seed.catch(({ code, message }: ArcadeError) => code === 'too-many-requests' && showNotice(message));
    event.respondWith(seed);
  });

  element.addEventListener('pairs-over', ({ detail: recording, outcome, ranked }) => {
    const round = ranked && (rounds.get(recording.seed) ?? hooks.savedRound?.(recording.seed));
    hooks.onOver({ recording, outcome, submission: round ? { round, moves: recording.moves } : undefined });
  });

  element.focus({ preventScroll: true });
}
