import '../../components/games/crash/define.js';
import { bigSide } from '../../components/rules/crash/track.js';
import { deep, deepAll, mountGame, press, textOf } from './support.js';

export const SEED = 'course';

export const bigKey = (turn) => 'op'[bigSide(SEED, turn)];
export const smallKey = (turn) => 'po'[bigSide(SEED, turn)];

export const points = (game) => Number(deep(game, '[part=points]').textContent);
export const figures = (game) => deepAll(game, 'dd').map(textOf);
export const squares = (game) => deepAll(game, '.square').map((square) => square.getBoundingClientRect());
export const screenText = (game) => deepAll(game, '.sheet, .ground').map(textOf).join(' ').trim();

/** A focused game on a known course, with ways to play it. */
export async function mountCrash(attributes = '', clock?) {
  const mounted = await mountGame(`<crash-game seed="${SEED}" ${attributes}></crash-game>`, clock);
  const { game, advance } = mounted;
  game.focus();

  async function survive(turns) {
    for (let turn = 0; turn < turns; turn++) {
      await advance(720);
      await press(bigKey(turn));
      await advance(1280);
    }
  }

  async function score(turns) {
    await press('Space');
    await survive(turns);
    await advance(1000);
  }

  return { ...mounted, survive, score };
}
