import { expect } from 'chai';
import '../../components/games/pairs/define.js';
import { button, deep, expectAccessible, mountGame, settled } from './support.js';

/** A board whose page has had two seconds to find a seed. */
async function slowStart() {
  const { game, advance, events, clock } = await mountGame('<pairs-board></pairs-board>');
  const seed = Promise.withResolvers();
  const offer = () => button(game, 'Play unranked now');
  game.addEventListener('pairs-start', (event) => event.respondWith(seed.promise));
  game.start();
  await advance(1999);
  expect([game.state, offer()]).to.deep.equal(['idle', undefined]);
  await advance(1);
  async function ending() {
    for (let turn = 0; turn < 3; turn++) await settled();
    expect([game.state, offer()]).to.deep.equal(['playing', undefined]);
    const note = deep(game, '[part=mode]')?.textContent;
    button(game, 'End game').click();
    expect(clock.timers.size).to.equal(0);
    const [{ ranked, reason, detail }] = events.over;
    return { note, ranked, reason, usedSeed: detail.seed === 'late' };
  }
  return { game, advance, seed, offer, ending };
}

const unranked = (reason) => ({ note: `Unranked: ${reason}`, ranked: false, reason, usedSeed: false });

describe('<pairs-board> with a slow seed', () => {
  it('still waits at 2 s, offers to play unranked, and ranks a seed that comes at 2.3 s', async () => {
    const { game, advance, seed, offer, ending } = await slowStart();
    expect([game.state, Boolean(offer())]).to.deep.equal(['idle', true]);
    await expectAccessible(game);
    await advance(300);
    seed.resolve('late');
    expect(await ending()).to.deep.equal({
      note: undefined,
      ranked: true,
      reason: undefined,
      usedSeed: true,
    });
  });

  it("plays unranked at the player's wish, and ignores the late answer", async () => {
    const { seed, offer, ending } = await slowStart();
    offer().click();
    seed.resolve('late');
    expect(await ending()).to.deep.equal(unranked('you chose not to wait'));
  });

  it('plays unranked when the page fails', async () => {
    const { seed, ending } = await slowStart();
    seed.reject(new Error('Offline'));
    expect(await ending()).to.deep.equal(unranked('no answer from the arcade'));
  });

  it('plays unranked after 20 s, and ignores the late answer', async () => {
    const { game, advance, seed, ending } = await slowStart();
    await advance(17_999);
    expect(game.state).to.equal('idle');
    await advance(1);
    seed.resolve('late');
    expect(await ending()).to.deep.equal(unranked('no answer from the arcade'));
  });
});
