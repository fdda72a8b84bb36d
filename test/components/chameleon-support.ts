import '../../components/games/chameleon/define.js';
import { button, deep, mountGame, settled } from './support.js';

export const YOUR_TURN = 'Click on the colours below in the order they were shown';
export const SAVE_KEY = 'pairs-arcade:chameleon:save';
export const NAMES = ['Red', 'Blue', 'Yellow', 'Green', 'Orange'];

/** A game, and a player who knows only what it shows. With `seed`, its page answers each start with a round. */
export async function mountChameleon({ attributes = '', strict, seed, expiresAt = Infinity, clock } = {}) {
  const mounted = await mountGame(`<chameleon-game ${attributes}></chameleon-game>`, clock);
  const { game, advance } = mounted;
  if (strict !== undefined) game.settings = { strict };
  if (seed) {
    const round = { id: `round-${seed}`, seed, expiresAt: Math.min(expiresAt, Number.MAX_SAFE_INTEGER) };
    game.addEventListener('pairs-start', (event) => event.respondWith(round));
  }
  await settled();

  const part = (name) => game.shadowRoot.querySelector(`[part=${name}]`);
  const prompt = () => part('prompt').textContent;
  const question = () => deep(game, '.question');
  const worn = () => NAMES.find((name) => deep(game, '.chameleon').classList.contains(name.toLowerCase()));

  async function tap(name) {
    button(question() ?? game, name).click();
    await settled();
  }

  /** Presses a button, and says yes to its question. */
  const insist = (name) => tap(name).then(() => tap(name));

  /** Waits for the player's turn, and gives the colours that were shown. */
  async function watch() {
    const names = [];
    for (let before; !prompt().endsWith('in the order they were shown'); await advance(300)) {
      const colour = prompt() === 'Watch Simon…' ? worn() : undefined;
      if (colour && !before) names.push(colour);
      before = colour;
    }
    return names;
  }

  async function clear(levels = 1) {
    for (let level = 0; level < levels; level++) for (const name of await watch()) await tap(name);
  }

  const describeMistake = async () => tap((await watch())[0] === 'Red' ? 'Blue' : 'Red');
  const mode = () => part('mode').textContent;
  const isRanked = () => mode() === 'Ranked';
  return {
    ...mounted,
    part,
    prompt,
    question,
    worn,
    tap,
    insist,
    watch,
    clear,
    describeMistake,
    mode,
    isRanked,
  };
}

export async function startChameleon(options?) {
  const player = await mountChameleon(options);
  await player.tap('Start');
  return player;
}

export const checkbox = (root, text) =>
  [...root.querySelectorAll('label')].find((label) => label.textContent.trim() === text).control;
