import '../../components/games/match-up/define.js';
import { matchUpRules } from '../../components/rules/match-up/rules.js';
import { button, deep, deepAll, mountGame, nameOf, settled } from './support.js';

const SEED = 'supplied';

/** A game whose page supplies a known seed, and the means to play it. */
export async function mountMatchUp(attributes = '', content = '') {
  const mounted = await mountGame(`<match-up-game ${attributes}>${content}</match-up-game>`);
  const { game, advance } = mounted;
  game.addEventListener('pairs-start', (event) => event.respondWith(SEED));

  const cards = () => deepAll(game, 'pairs-card');
  const dialog = () => deep(game, 'pairs-dialog');
  const shownTime = () => deep(game, '[role=timer]').textContent;
  const faceUp = () => cards().filter(({ state }) => state !== 'down');

  /** Lets a promised seed or board arrive, and then renders. */
  async function answered() {
    await Promise.resolve();
    await settled();
  }
  async function choose(...names) {
    for (const name of names) {
      button(dialog() ?? game, name).click();
      await answered();
    }
  }
  async function turn(...positions) {
    for (const position of positions) cards()[position].click();
    await settled();
  }
  /** The positions of the cards, with each pair together. */
  function pairedUp() {
    const { cards: faces } = matchUpRules.start(
      game.seed ?? SEED,
      mounted.events.start.at(-1).detail.options,
    ).table;
    return [...faces.keys()].sort((a, b) => faces[a] - faces[b]);
  }
  async function start() {
    game.start();
    await answered();
    return pairedUp();
  }
  /** Plays a whole game that takes so long. */
  async function finishIn(milliseconds) {
    const [first, ...rest] = await start();
    await turn(first);
    await advance(milliseconds);
    await turn(...rest);
  }
  const nameField = () => deep(game, 'form input');
  const typeName = (value) => Object.assign(nameField(), { value }).dispatchEvent(new Event('input'));
  async function saveAs(name) {
    typeName(name);
    await choose('Save');
  }
  return {
    ...mounted,
    cards,
    dialog,
    shownTime,
    faceUp,
    answered,
    choose,
    turn,
    pairedUp,
    start,
    finishIn,
    nameField,
    typeName,
    saveAs,
  };
}

export const cardName = (card) => nameOf(deep(card, 'button'));
export const rowsOf = (root) =>
  deepAll(root, 'tbody tr').map((row) => [...row.cells].map((cell) => cell.innerText.trim()));
