import { arcade } from '#arcade';
import { faceCode } from '../../components/rules/faces/face.js';
import type { Recording } from '../../components/rules/game.js';
import { type LevelReview, review } from '../../components/rules/pairs/review.js';
import type { PairsOptions } from '../../components/rules/pairs/rules.js';
import { openDialog } from './dialog.js';
import { create } from './dom.js';

function slipItems({ state, slips }: LevelReview): HTMLElement[] {
  return slips.map(({ attempt, cards }) => {
    const faces = cards.flatMap((card) => state.faces[state.table.cards[card] ?? -1] ?? []);
    const pictures = faces.map((face) =>
      create('img', { src: arcade.avatarUrl(faceCode(face)), alt: '', width: 28, height: 28 }),
    );
    const text = `Level ${state.finished.length + 1}, attempt ${attempt}: you had seen card ${(cards.at(-1) ?? 0) + 1}.`;
    return create('li', {}, create('span', {}, text), ...pictures);
  });
}

/** Shows which misses were on cards already seen, and what a perfect memory would have needed. */
export function showReview(recording: Recording<PairsOptions>): void {
  const levels = review(recording);
  const sum = (figure: (level: LevelReview) => number): number =>
    levels.reduce((total, level) => total + figure(level), 0);
  const [misses, slips] = [sum(({ state }) => state.table.misses), sum((level) => level.slips.length)];
  const rows = levels.map(({ state: { table }, slips: { length }, perfectAttempts }, index) => ({
    Level: index + 1,
    'Your attempts': table.attempts,
    'Perfect memory': perfectAttempts,
    'Already seen': `${length} of ${table.misses}`,
  }));
  const needed = `A perfect memory would have cleared ${levels.length > 1 ? 'these levels' : 'this level'} in ${sum((level) => level.perfectAttempts)} attempts.`;
  openDialog(
    'Review',
    create(
      'p',
      {},
      `${misses ? `Misses on cards already seen: ${slips} of ${misses}.` : 'You made no misses.'} ${needed}`,
    ),
    create('score-table', { label: 'Review by level', compact: true, rows }),
    create('ul', { className: 'slips', hidden: !slips }, ...levels.flatMap(slipItems)),
  );
}
