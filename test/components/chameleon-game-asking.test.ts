import { expect } from 'chai';
import { checkbox, SAVE_KEY, startChameleon } from './chameleon-support.js';
import { click, expectAccessible, focused, nameOf, press, textOf } from './support.js';

const RANKED = { strict: true, seed: 'fern' };
const isSaved = () => localStorage.getItem(SAVE_KEY) !== null;

/** A game on the player's turn at level 2. */
async function midGame(options = RANKED) {
  const player = await startChameleon(options);
  await player.clear();
  await player.watch();
  return player;
}

describe('<chameleon-game> before it drops a save or a rank', () => {
  for (const [name, warning, state, keepsSave] of [
    ['End Game', 'The levels you cleared will rank.', 'over', false],
    ['Save & Leave', 'continuing later is unranked', 'idle', true],
  ]) {
    it(`asks about ${name}, and waits for the answer`, async () => {
      const { game, tap, insist, question, isRanked } = await midGame();
      await tap(name);
      expect(textOf(question())).to.contain(warning);
      expect([game.state, nameOf(focused())]).to.deep.equal(['paused', 'Keep playing']);
      await expectAccessible(game);
      await press('Escape');
      expect([game.state, isRanked(), isSaved()]).to.deep.equal(['playing', true, true]);
      await insist(name);
      expect([game.state, isSaved()]).to.deep.equal([state, keepsSave]);
    });
  }

  it('asks about Restart', async () => {
    const { game, tap, insist, question, watch } = await midGame();
    await tap('Pause');
    await tap('Restart');
    expect(textOf(question())).to.contain('its levels will not rank');
    await tap('Keep playing');
    expect([game.state, isSaved()]).to.deep.equal(['paused', true]);
    await insist('Restart');
    expect([(await watch()).length, isSaved()]).to.deep.equal([1, false]);
  });

  it('asks about Begin anew', async () => {
    (await midGame()).game.remove();
    const { game, tap, question } = await startChameleon();
    await tap('Begin anew');
    expect(textOf(question())).to.contain('Your saved game will be deleted, and its levels will not rank.');
    await tap('Keep my save');
    expect([game.state, isSaved(), nameOf(focused())]).to.deep.equal(['idle', true, 'Continue']);
  });

  it('asks about turning strict mode off, and goes back to the settings', async () => {
    const { game, events, tap, question, isRanked } = await midGame();
    await tap('Settings');
    const strict = checkbox(game.shadowRoot, 'Strict mode');
    await click(strict);
    expect(question().heading).to.equal('Turn strict mode off?');
    await press('Enter');
    expect([strict.checked, focused() === strict, isRanked()]).to.deep.equal([true, true, true]);
    expect([game.state, events.settings.length]).to.deep.equal(['paused', 0]);
  });

  it('asks nothing where nothing would go', async () => {
    const { game, events, tap } = await startChameleon(RANKED);
    for (const name of ['Pause', 'Restart', 'End Game']) await tap(name);
    expect([game.state, events.start.length]).to.deep.equal(['over', 2]);

    const unranked = await midGame({ strict: true });
    await unranked.tap('Settings');
    await click(checkbox(unranked.game.shadowRoot, 'Strict mode'));
    for (const name of ['Close', 'Save & Leave']) await unranked.tap(name);
    expect([unranked.game.state, unranked.game.settings.strict]).to.deep.equal(['idle', false]);
  });
});
