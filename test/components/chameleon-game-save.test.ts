import { expect } from 'chai';
import { mountChameleon, SAVE_KEY, startChameleon } from './chameleon-support.js';
import { button, expectAccessible, replace, settled, textOf } from './support.js';

const RANKED = { strict: true, seed: 'fern' };
const ALREADY_SHOWN = 'That level was already shown, so continuing is unranked.';
/** From the press that clears a level to the first colour of the next. */
const UNTIL_SHOWN_MS = 4800;

/** Clears two levels, waits, closes the game, and presses Start in a new one. */
async function comeBack(after, options = RANKED) {
  const { game, clear, advance } = await startChameleon(options);
  await clear(2);
  await advance(after);
  game.remove();
  return startChameleon();
}

describe('<chameleon-game> and its save', () => {
  it('continues a level that was not yet shown as a ranked game of the same round', async () => {
    const { game, events, tap, clear, blunder } = await comeBack(UNTIL_SHOWN_MS - 1);
    expect(textOf(game)).to.contain('Your saved game is at level 3. It is in strict mode, and still ranked.');
    await expectAccessible(game);
    await tap('Continue');
    await clear();
    await blunder();
    const [{ ranked, outcome }] = events.over;
    expect([ranked, outcome.entries, game.roundId]).to.deep.equal([true, { chameleon: 3 }, 'round-fern']);
    expect([events.start.length, localStorage.getItem(SAVE_KEY)]).to.deep.equal([0, null]);
  });

  for (const [name, after, options, warning] of [
    ['a level that was shown', UNTIL_SHOWN_MS, RANKED, ALREADY_SHOWN],
    ['an expired round', 0, { ...RANKED, expiresAt: 0 }, 'Its round has expired, so continuing is unranked.'],
    ['a lenient game', 0, { strict: false }, 'It is unranked.'],
  ]) {
    it(`says first that continuing ${name} is unranked, and it stays so`, async () => {
      const first = await comeBack(after, options);
      expect(textOf(first.game)).to.contain(warning);
      await first.tap('Continue');
      expect(first.isRanked()).to.equal(false);
      first.game.remove();
      const { events, tap, watch } = await startChameleon();
      await tap('Continue');
      expect(await watch()).to.have.length(3);
      await tap('End Game');
      expect(events.over[0].ranked).to.equal(false);
    });
  }

  it('can end a game whose level was shown, and rank the levels before it', async () => {
    const { events, tap } = await comeBack(UNTIL_SHOWN_MS);
    await tap('End it and keep its rank');
    expect([events.over[0].ranked, events.over[0].outcome.entries]).to.deep.equal([true, { chameleon: 2 }]);
  });

  it('begins anew, dropping the save and keeping the highest level', async () => {
    const { game, tap, watch } = await comeBack(0);
    await tap('Begin anew');
    expect(await watch()).to.have.length(1);
    expect(localStorage.getItem(SAVE_KEY)).to.equal(null);
    expect(textOf(game)).to.contain('Highest level: 2');
  });

  it('saves and leaves, even on the first level', async () => {
    const { game, clock, tap, isRanked } = await startChameleon(RANKED);
    await tap('Save & Leave');
    expect([game.state, clock.timers.size]).to.deep.equal(['idle', 0]);
    await tap('Start');
    await tap('Continue');
    expect(isRanked()).to.equal(true);
  });

  it('takes the rank from both tabs when one shows a level for the other', async () => {
    const first = await startChameleon(RANKED);
    await first.clear();
    const second = await startChameleon();
    await second.tap('Continue');
    await first.watch();
    await second.watch();
    expect([first.isRanked(), second.isRanked()]).to.deep.equal([false, false]);
  });

  it('gives no ranked second try in another tab after a strict mistake', async () => {
    const first = await startChameleon(RANKED);
    await first.clear();
    const second = await startChameleon();
    await second.tap('Continue');
    await second.blunder();
    await first.watch();
    expect(first.isRanked()).to.equal(false);
  });

  it('warns again if the level is shown elsewhere while it is on offer', async () => {
    const first = await startChameleon(RANKED);
    await first.clear();
    const { game, tap } = await startChameleon();
    await first.watch();
    await tap('Continue');
    expect(game.state).to.equal('idle');
    expect(textOf(game)).to.contain(ALREADY_SHOWN);
  });

  it('keeps a fixed deal apart from the real save and highest level', async () => {
    await (await startChameleon({ attributes: 'seed="moss"' })).clear();
    const { game } = await startChameleon();
    expect(game.state).to.equal('playing');
    expect(textOf(game)).to.contain('Highest level: 0');
  });

  for (const value of [
    '7',
    -1,
    { recording: {} },
    {
      recording: {
        version: 1,
        game: 'chameleon',
        rules: 1,
        options: { strict: true },
        seed: 'a',
        moves: [{ t: 0, type: 'press', value: 0 }],
      },
    },
  ]) {
    it(`starts afresh when storage holds ${JSON.stringify(value).slice(0, 30)}`, async () => {
      for (const name of ['save', 'highest', 'settings']) {
        localStorage.setItem(`pairs-arcade:chameleon:${name}`, JSON.stringify({ version: 1, value }));
      }
      const { game } = await startChameleon();
      expect(game.state).to.equal('playing');
      expect(textOf(game)).to.contain('Highest level: 0');
    });
  }

  it('stays ranked when storage throws, and does not leave a game that it cannot save', async () => {
    const { game, clear, tap, isRanked } = await mountChameleon(RANKED);
    for (const method of ['getItem', 'setItem', 'removeItem']) {
      replace(Storage.prototype, method, { value: () => expect.fail('blocked') });
    }
    game.start();
    await settled();
    await clear(2);
    await tap('Save & Leave');
    expect(textOf(game)).to.contain('This browser cannot save the game.');
    expect([isRanked(), Boolean(button(game, 'Resume'))]).to.deep.equal([true, true]);
  });
});
