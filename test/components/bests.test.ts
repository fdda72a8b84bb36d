import { expect } from 'chai';
import { mountChameleon } from './chameleon-support.js';
import { SEED, sets } from './pairs-table.js';
import { mountSimon } from './simon-support.js';
import { deepAll, mountGame, settled, textOf } from './support.js';

const store = (key, value) =>
  localStorage.setItem(`pairs-arcade:${key}`, JSON.stringify({ version: 1, value }));

/** Starts a game, with that answer to `pairs-start`. */
async function startWith(game, answer) {
  game.addEventListener('pairs-start', (event) => event.respondWith(answer), { once: true });
  game.start();
  for (let turn = 0; turn < 3; turn++) await settled();
}

const levelBest = (board) =>
  deepAll(board, 'dt').find((term) => term.textContent === 'Level best').nextElementSibling.textContent;

describe('a round’s bests', () => {
  const bests = { 'pairs-level-1': 200 };
  for (const [name, player, round, expected] of [
    ['replace a player’s', '7', { bests }, '200'],
    ['include a game that waits', '7', { bests, waitingEntries: [{ 'pairs-level-1': 300 }] }, '300'],
    ['leave a guest’s alone', 'guest', { bests }, '540'],
    ['change nothing if it has none', '7', {}, '540'],
  ]) {
    it(`in Pairs, ${name}`, async () => {
      store(`player:${player}:pairs:ranked-bests:["",{},""]`, { 'pairs-level-1': 540 });
      const { game } = await mountGame(`<pairs-board player-id="${player}"></pairs-board>`);
      await startWith(game, { seed: SEED, ...round });
      expect(levelBest(game)).to.equal(expected);
    });
  }

  it('in Pairs, leave a best that the page never had', async () => {
    store('player:7:pairs:bests:["",{},""]', { 'pairs-level-1': 540 });
    const { game } = await mountGame('<pairs-board player-id="7"></pairs-board>');
    await startWith(game, { seed: SEED, bests });
    expect(levelBest(game)).to.equal('540');
  });

  it('in Simon, take a voided score out of the top five', async () => {
    store('player:7:simon:ranked-top', [30]);
    const { game, repeat, lose, dialog } = await mountSimon('player-id="7"');
    await startWith(game, { seed: 'c', bests: {} });
    await repeat(1);
    await lose();
    expect(textOf(dialog())).to.contain('New best!');
  });

  it('in Chameleon, replace the highest ranked level, and leave an unranked one', async () => {
    store('player:7:chameleon:highest', 1);
    const { game, clear, describeMistake } = await mountChameleon({
      attributes: 'player-id="7"',
      strict: true,
    });
    await startWith(game, { seed: 'fern', bests: {} });
    await clear(2);
    await describeMistake();
    expect(textOf(game)).to.contain('Highest level: 2');
    await startWith(game, { seed: 'fern', bests: {} });
    expect(textOf(game)).to.contain('Highest level: 1');
  });
});

describe('an unranked game under a ranked preset', () => {
  it('neither claims a best nor sets one', async () => {
    store('player:7:pairs:bests:["",{},""]', { 'pairs-level-1': 100 });
    const { game } = await mountGame('<pairs-board player-id="7"></pairs-board>');
    game.preset = { rules: game.constructor.game.versions[0].version, options: {}, ranked: true };
    game.startRound({ seed: SEED, expiresAt: 0 });
    await settled();
    for (const index of sets().flat()) {
      deepAll(game, 'button[part=card]')[index].click();
      await settled();
    }
    expect(game.state).to.equal('level-clear');
    expect(textOf(game)).not.to.match(/new best/i);
    await startWith(game, SEED);
    expect(levelBest(game)).to.equal('100');
  });
});
