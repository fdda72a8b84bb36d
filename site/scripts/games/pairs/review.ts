import { arcade } from '#arcade';
import { storedRecord } from '../../../../components/elements/core/storage.js';
import { faceCode } from '../../../../components/rules/faces/face.js';
import type { Recording } from '../../../../components/rules/game.js';
import { isCount } from '../../../../components/rules/pairs/levels.js';
import { type LevelReview, review, type Slip } from '../../../../components/rules/pairs/review.js';
import type { PairsOptions, PairsState } from '../../../../components/rules/pairs/rules.js';
import english from '../../../phrases/pairs-page.json' with { type: 'json' };
import { openDialog } from '../../page/dialog.js';
import { create } from '../../page/dom.js';
import { LANGUAGE, sayFrom } from '../../page/say.js';

const say = sayFrom('pairs-page', english);

/** The columns that a level had when it was played. If the board could not keep that, the likeliest for this screen. */
function columnsSeen({ seed, finished, table }: PairsState): number {
  const kept = storedRecord(`${arcade.storagePrefix}pairs:layout`);
  const columns = kept[finished.length + 1];
  if (kept.seed === seed && isCount(columns, 1)) return columns;
  const { length } = table.cards;
  let short = Math.floor(Math.sqrt(length));
  while (length % short) short--;
  return innerHeight > innerWidth ? short : length / short;
}

/** The table, with only the cards of one attempt face up. */
function slipItem({ faces, table }: PairsState, { attempt, cards }: Slip, columns: number): HTMLElement {
  const seen = cards.at(-1) ?? 0;
  // A screen reader named the cards by number during the game.
  const place = (card: number): string =>
    say('place', { card: card + 1, row: Math.floor(card / columns) + 1, column: (card % columns) + 1 });
  const picture = create(
    'div',
    { className: 'slip' },
    ...table.cards.map((index, card) => {
      const face = cards.includes(card) && faces[index];
      if (!face) return create('span', {});
      const className = card === seen ? 'seen' : '';
      return create('img', { className, alt: '', loading: 'lazy', src: arcade.avatarUrl(faceCode(face)) });
    }),
  );
  picture.setAttribute('role', 'img');
  picture.setAttribute(
    'aria-label',
    say('slip', {
      cards: new Intl.ListFormat(LANGUAGE).format(cards.slice(0, -1).map(place)),
      seen: place(seen),
    }),
  );
  return create('li', {}, say('attemptNumber', { attempt }), picture);
}

function levelSlips({ state, slips }: LevelReview): HTMLElement[] {
  if (!slips.length) return [];
  const columns = columnsSeen(state);
  const list = create('ul', { className: 'slips' }, ...slips.map((slip) => slipItem(state, slip, columns)));
  list.style.setProperty('--columns', String(columns));
  return [create('h3', {}, say('levelNumber', { level: state.finished.length + 1 })), list];
}

/** Shows which misses were on cards already seen, and what a perfect memory would have needed. */
export function showReview(recording: Recording<PairsOptions>): void {
  const levels = review(recording);
  const sum = (figure: (level: LevelReview) => number): number =>
    levels.reduce((total, level) => total + figure(level), 0);
  const [misses, slips] = [sum(({ state }) => state.table.misses), sum((level) => level.slips.length)];
  const rows = levels.map(({ state: { table }, slips: { length }, perfectAttempts }, index) => ({
    level: index + 1,
    attempts: table.attempts,
    perfect: perfectAttempts,
    seen: say('share', { slips: length, misses: table.misses }),
  }));
  const columns = (['level', 'attempts', 'perfect', 'seen'] as const).map((key) => ({
    key,
    label: say(key),
  }));
  const attempts = sum((level) => level.perfectAttempts);
  const needed = say(levels.length > 1 ? 'neededForMany' : 'neededForOne', { attempts });
  openDialog(
    say('review'),
    create('p', {}, misses ? say('slips', { slips, misses }) : say('noMisses'), ' ', needed),
    create('score-table', { label: say('byLevel'), compact: true, columns, rows }),
    create('p', { className: 'hint', hidden: !slips }, say('ringed')),
    ...levels.flatMap(levelSlips),
  );
}
