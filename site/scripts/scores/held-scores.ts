// The player's scores that wait for a moderator, so that a game's own lists do not call one of them a best.
import type { Bests, Receipt } from '../../../components/protocol/arcade.js';
import { playerStorage } from '../players/player-storage.js';

const NAME = 'held-scores';

const onBoard = (board: string): number[] => [playerStorage.record(NAME)[board] ?? []].flat().map(Number);

/** By board. One that has since become the player's best has been released, and is forgotten. */
export function heldScores(bests: Bests): Record<string, number[]> {
  const boards = Object.keys(playerStorage.record(NAME));
  const held = Object.fromEntries(
    boards.map((board) => [board, onBoard(board).filter((score) => score !== bests[board])]),
  );
  if (boards.length) playerStorage.set(NAME, held);
  return held;
}

export function noteIfHeld({ held, board, score }: Receipt): void {
  if (held) playerStorage.set(NAME, { ...playerStorage.record(NAME), [board]: [...onBoard(board), score] });
}
