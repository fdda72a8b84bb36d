import { expect } from 'chai';
import release1 from '../fixtures/release-1/shared-browser.json';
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
  if (options.expiresAt) replace(Date, 'now', { value: () => options.expiresAt });
  return startChameleon();
}

describe('<chameleon-game> and its save', () => {
  it('continues a level that was not yet shown as a ranked game of the same round', async () => {
    const { game, events, tap, clear, describeMistake } = await comeBack(UNTIL_SHOWN_MS - 1);
    expect(textOf(game)).to.contain('Your saved game is at level 3. It is in strict mode, and still ranked.');
    await expectAccessible(game);
    await tap('Continue');
    await clear();
    await describeMistake();
    const [{ ranked, outcome, round }] = events.over;
    expect([ranked, outcome.entries, round.id]).to.deep.equal([true, { chameleon: 3 }, 'round-fern']);
    expect([events.start.length, localStorage.getItem(SAVE_KEY)]).to.deep.equal([0, null]);
  });

  for (const strict of [true, false]) {
    it(`says nothing of ranks as it continues a game in a page that has none (strict: ${strict})`, async () => {
      const { game, tap, part, insist, events } = await comeBack(0, { strict });
      expect(textOf(game))
        .to.contain('Welcome back')
        .and.not.match(/unranked/i);
      await tap('Continue');
      expect(part('mode')).to.equal(null);
      await insist('End Game');
      expect(events.over[0].ranked).to.equal(false);
    });
  }

  for (const [name, after, options, warning, reason] of [
    ['a level that was shown', UNTIL_SHOWN_MS, RANKED, ALREADY_SHOWN, 'a level was already shown'],
    [
      'an expired round',
      0,
      { ...RANKED, expiresAt: Date.now() + 3_600_000 },
      'so continuing is unranked.',
      'its round has expired',
    ],
    [
      'a lenient game',
      0,
      { ...RANKED, strict: false },
      'It is unranked: not strict',
      'not strict throughout',
    ],
  ]) {
    it(`says first that continuing ${name} is unranked, and keeps its reason`, async () => {
      const first = await comeBack(after, options);
      expect(textOf(first.game)).to.contain(warning);
      await first.tap('Continue');
      expect(first.mode()).to.equal(`Unranked: ${reason}`);
      first.game.remove();
      const { events, tap, insist, watch } = await startChameleon();
      await tap('Continue');
      expect(await watch()).to.have.length(3);
      await insist('End Game');
      expect(events.over[0]).to.include({ ranked: false, reason });
    });
  }

  it('can end a game whose level was shown, and rank the levels before it', async () => {
    const { events, tap } = await comeBack(UNTIL_SHOWN_MS);
    await tap('End it and keep its rank');
    expect([events.over[0].ranked, events.over[0].outcome.entries]).to.deep.equal([true, { chameleon: 2 }]);
  });

  it('begins anew, dropping the save and keeping the highest level', async () => {
    const { game, insist, watch } = await comeBack(0);
    await insist('Begin anew');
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

  it('gives way, before it shows a colour, to a tab that has continued its game', async () => {
    const first = await startChameleon(RANKED);
    await first.clear();
    const second = await startChameleon();
    await second.tap('Continue');
    await first.advance(UNTIL_SHOWN_MS);
    expect([first.game.state, first.clock.timers.size]).to.deep.equal(['idle', 0]);
    expect(textOf(first.game)).to.contain('This game went on in another tab.');
    await second.watch();
    expect(second.isRanked()).to.equal(true);
  });

  it('gives no ranked second try in another tab after a strict mistake', async () => {
    const first = await startChameleon(RANKED);
    await first.clear();
    const second = await startChameleon();
    await second.tap('Continue');
    await second.describeMistake();
    await first.watch();
    expect(first.mode()).to.equal('Unranked: another tab took its save');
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

  it('asks before it replaces the save of another tab’s game', async () => {
    const first = await startChameleon(RANKED);
    const second = await startChameleon({ seed: 'moss' });
    await second.clear();
    await first.tap('Save & Leave');
    expect(first.question().heading).to.equal('Replace your other save?');
    expect(localStorage.getItem(SAVE_KEY)).to.contain('round-moss');
    await first.tap('Replace it');
    expect(localStorage.getItem(SAVE_KEY)).to.contain('round-fern');
  });

  it('keeps a save and a highest level for each player', async () => {
    const ada = await startChameleon({ ...RANKED, attributes: 'player-id="ada"' });
    await ada.clear(2);
    ada.game.remove();
    const bo = await startChameleon({ attributes: 'player-id="bo"' });
    expect(bo.game.state).to.equal('playing');
    expect(textOf(bo.game)).to.contain('Highest level: 0');
    await bo.clear();
    const { game } = await startChameleon({ attributes: 'player-id="ada"' });
    expect(textOf(game)).to.contain('Highest level: 2').and.contain('is at level 3');
    game.playerId = 'cy';
    await settled();
    expect(textOf(game)).to.contain('Highest level: 0').and.not.contain('Continue');
  });

  it('continues a ranked save of release 1', async () => {
    replace(Date, 'now', { value: () => release1.now });
    for (const [key, value] of Object.entries(release1.player.storage)) localStorage.setItem(key, value);
    const { game, events, tap, clear, describeMistake } = await startChameleon();
    expect(textOf(game)).to.contain('Highest level: 2').and.contain('still ranked');
    await tap('Continue');
    await clear();
    await describeMistake();
    expect([events.over[0].ranked, events.over[0].outcome.entries]).to.deep.equal([true, { chameleon: 3 }]);
    expect(events.over[0].round.id).to.match(/^r1\./);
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
