import '../../components/games/pairs/define.js';
import { deal } from '../../components/rules/pairs/deal.js';
import { LEVELS } from '../../components/rules/pairs/levels.js';
import { setsOf } from '../support/pairs-moves.js';
import { button, deep, deepAll, mountGame, nameOf, settled } from './support.js';

export const SEED = 'table';

/** The cards of each set on a level of the test's deal. */
export const sets = (level = 1) => setsOf(deal(`${SEED}/${level}`, LEVELS[level - 1]).table);

/** A board whose page answers each start with the test's seed, and the ways to play it. */
export async function mountBoard(attributes = '') {
  const mounted = await mountGame(`<pairs-board ${attributes}></pairs-board>`);
  const { game: board } = mounted;
  const cards = () => deepAll(board, 'button[part=card]');
  const push = async (name) => {
    button(board, name).click();
    // A seed arrives by promise, a few turns of the microtask queue later.
    for (let turn = 0; turn < 3; turn++) await settled();
  };
  const turn = async (...indexes) => {
    for (const index of indexes) {
      cards()[index].click();
      await settled();
    }
  };
  board.addEventListener('pairs-start', (event) => event.respondWith(SEED));
  return {
    ...mounted,
    board,
    cards,
    push,
    turn,
    clearLevel: () => turn(...sets(board.level).flat()),
    faceUp: () => cards().flatMap((card, index) => (/face down|matched/.test(nameOf(card)) ? [] : [index])),
    counter: (label) =>
      deepAll(board, 'dt').find((term) => term.textContent === label).nextElementSibling.textContent,
    panelColour: () => getComputedStyle(deep(board, '[part=panel]')).backgroundColor,
  };
}

export async function startBoard(attributes?) {
  const table = await mountBoard(attributes);
  await table.push('Start the game');
  return table;
}
