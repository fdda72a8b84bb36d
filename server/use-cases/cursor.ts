import { ProgramError } from '../refusal.js';
import type { Position } from '../store/boards.js';

export const writeCursor = ({ sortKey, gameId }: Position): string => `1_${sortKey}_${gameId}`;

export function readCursor(cursor: string): Position {
  const [, sortKey, gameId] = /^1_(-?\d{1,15})_(\d{1,15})$/.exec(cursor) ?? [];
  if (!gameId) throw new ProgramError('malformed-request', 'after: must be the "next" of an earlier page.');
  return { sortKey: Number(sortKey), gameId: Number(gameId) };
}
