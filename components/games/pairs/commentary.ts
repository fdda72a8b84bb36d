import { type Change, finalScore, type Reaction, type Sentence } from '../../kit/index.js';
import { type Face, isCleared } from '../../rules/index.js';
import type { PairsState } from '../../rules/pairs/rules.js';
import { FEW_MISSES, FEW_SECONDS, isNewBest, missesLeft, secondsLeft } from './counters.js';
import type { PairsScene } from './game.js';
import { describeEnding } from './results.js';
import { FLIP, LEVEL_CLEAR, LOST, MATCH, MISS, NEW_BEST, WON } from './sounds.js';

/** As few words as tell a face from the others on its table, since the clock runs while they are said. */
export function briefFace(face: Face, faces: readonly Face[], say: PairsScene['say']): string {
  const sameColour = faces.filter((other) => other !== face && other.colour === face.colour);
  const parts = { colour: say(face.colour), eyes: say(face.eyes), mouth: say(face.mouth) };
  if (!sameColour.length) return parts.colour;
  return say(sameColour.some(({ eyes }) => eyes === face.eyes) ? 'faceByMouth' : 'faceByEyes', parts);
}

/** What to say and sound: the result first, and then the card's face, unless it matched. */
export function commentary(
  { type, state, before, move, time, since }: Change<PairsState>,
  scene: PairsScene,
  previousBest: number,
  deckFace?: Sentence,
): Reaction {
  const { say } = scene;
  const { table, faces, ending } = state;
  const level = state.finished.length + 1;
  if (type === 'begin' || move?.type === 'next')
    return {
      announce: say('levelBegins', { level, cards: table.cards.length, setSize: table.setSize }),
      sound: move && FLIP,
    };
  if (!move) {
    const seconds = secondsLeft(state, time);
    const isNews = seconds === FEW_SECONDS && secondsLeft(state, since) !== seconds;
    return isNews ? { announce: say('timeWarning', { seconds }) } : {};
  }
  const turned = table.cards[move.value ?? 0] ?? 0;
  const face = deckFace ?? `${faces[turned] ? briefFace(faces[turned], faces, say) : turned + 1}.`;
  const announce = move.type === 'flip' && table.open.length ? [face] : [];
  let sound = FLIP;
  if (table.misses > before.table.misses) {
    const misses = missesLeft(state) ?? Infinity;
    announce.push(say('miss'), face, misses <= FEW_MISSES ? say('missesWarning', { misses }) : '');
    sound = MISS;
  }
  if (state.points > before.points) {
    announce.push(say('match', { points: state.points - before.points }));
    sound = MATCH;
  }
  if (isNewBest(state, previousBest) && !isNewBest(before, previousBest)) {
    announce.push(say('newBest'));
    sound = NEW_BEST;
  }
  if (ending) {
    announce.push(describeEnding(ending, scene), finalScore(scene, state));
    sound = ending === 'won' ? WON : LOST;
  } else if (isCleared(table)) {
    announce.push(say('levelClear', { level }));
    sound = LEVEL_CLEAR;
  }
  return { announce, sound };
}
