import type { Note } from '../../kit/sound.js';
import type { Move } from '../../rules/game.js';
import { isCleared } from '../../rules/matching.js';
import { type PairsState, totalResult } from '../../rules/pairs/rules.js';
import { FEW_MISSES, isNewBest, missesLeft } from './counters.js';
import { ENDINGS } from './results.js';
import { FLIP, LEVEL_CLEAR, LOST, MATCH, MISS, NEW_BEST, WON } from './sounds.js';
import type { BoardSay } from './phrases.js';

export function levelIntroduction({ finished, level }: PairsState, say: BoardSay): string {
  return say('levelBegins', { level: finished.length + 1, cards: level.cards, setSize: level.setSize });
}

/** What a move sounds like, and what a screen reader says of it: the result first, then a `face` that is news. */
export function commentary(
  game: PairsState,
  before: PairsState,
  move: Move,
  face: string,
  previousBest: number,
  say: BoardSay,
): { sentences: string[]; notes: readonly Note[] } {
  if (move.type === 'next') return { sentences: [levelIntroduction(game, say)], notes: FLIP };
  const sentences: string[] = [];
  let notes = FLIP;
  if (game.table.open.length) sentences.push(face);
  if (game.table.misses > before.table.misses) {
    const misses = missesLeft(game) ?? Infinity;
    sentences.push(say('miss'), face, misses <= FEW_MISSES ? say('missesWarning', { misses }) : '');
    notes = MISS;
  }
  if (game.points > before.points) {
    sentences.push(say('match', { points: game.points - before.points }));
    notes = MATCH;
  }
  if (isNewBest(game, previousBest) && !isNewBest(before, previousBest)) {
    sentences.push(say('newBest'));
    notes = NEW_BEST;
  }
  if (game.ending) {
    sentences.push(say(ENDINGS[game.ending].phrase), say('finalScore', { points: totalResult(game).points }));
    notes = game.ending === 'won' ? WON : LOST;
  } else if (isCleared(game.table)) {
    sentences.push(say('levelClear', { level: game.finished.length + 1 }));
    notes = LEVEL_CLEAR;
  }
  return { sentences, notes };
}
