import { expect } from 'chai';
import { mountChameleon, SAVE_KEY, startChameleon } from './chameleon-support.js';
import { button, deep, expectAccessible, mountGame, settled, textOf } from './support.js';
import { defineTap, tapRules } from './tap-game.js';

const TAP = defineTap();
const NEVER_RANKED = defineTap({ game: { versions: [{ ...tapRules, isRanked: () => false }] } });

async function startTap(answer, tag = TAP, properties = {}) {
  const mounted = await mountGame(`<${tag}></${tag}>`);
  const { game } = mounted;
  const states = [];
  Object.assign(game, properties);
  game.addEventListener('pairs-start', (event) => event.respondWith(answer()));
  game.addEventListener('pairs-state', (event) => states.push(event));
  game.start();
  await settled();
  const tap = (name) => (button(game, name).click(), settled());
  return { ...mounted, states, tap };
}

describe('a round', () => {
  it('comes back with the result, and its bests replace the game’s', async () => {
    const round = { id: 'r', seed: 's', bests: {} };
    const { game, events, states, advance } = await startTap(() => round, TAP, { bests: { tap: 9 } });
    await advance(3000);
    expect(events.over[0].round).to.include({ id: 'r', seed: 's', elapsed: 3000 });
    expect([events.over[0].ranked, game.bests, game.currentRound]).to.deep.equal([true, {}, undefined]);
    expect(states.map(({ detail }) => detail)).to.deep.equal(['starting', 'playing', 'over']);
  });

  it('is resumed where it was quit, paused, with no time gained', async () => {
    const first = await startTap(() => ({ id: 'r', seed: 's' }));
    await first.advance(500);
    await first.tap('Lit');
    await first.advance(1500);
    first.game.quit();
    const { detail, round } = first.states.at(-1);
    expect([detail, first.game.state]).to.deep.equal(['idle', 'idle']);

    const { game, events, advance } = await mountGame(`<${TAP}></${TAP}>`);
    game.startRound(JSON.parse(JSON.stringify(round)));
    await advance(5000);
    expect([game.state, game.playTime, game.currentProgress, events.start]).to.deep.equal([
      'paused',
      2000,
      { score: 1 },
      [],
    ]);
    game.resume();
    await advance(1000);
    expect([events.over[0].ranked, events.over[0].round.id, events.over[0].outcome.score]).to.deep.equal([
      true,
      'r',
      1,
    ]);
  });

  it('ends at its deadline if it is resumed after that', async () => {
    const { events } = await startTap(() => ({ seed: 's', elapsed: 9000 }));
    expect(events.over.map(({ detail }) => detail.moves)).to.deep.equal([[{ t: 3000, type: 'timeout' }]]);
  });

  for (const [round, reason] of [
    [{ seed: 's', expiresAt: 1 }, 'its round has expired'],
    [{ seed: 's', moves: [{ t: 1, type: 'fly' }] }, 'its round is damaged'],
    [{ id: 'r' }, 'its round is damaged'],
  ]) {
    it(`is unranked as ${JSON.stringify(round)}`, async () => {
      const { events, advance } = await startTap(() => round);
      await advance(3000);
      expect(events.over[0]).to.include({ ranked: false, reason });
    });
  }

  it('is ranked with a page’s own options only if its preset says so', async () => {
    for (const ranked of [true, false]) {
      const preset = { rules: 1, options: {}, ranked };
      const { events, advance } = await startTap(() => 's', NEVER_RANKED, { preset });
      await advance(3000);
      expect([events.start[0].detail.ranked, events.over[0].ranked]).to.deep.equal([ranked, ranked]);
    }
  });

  it('that cannot be had is explained before play, which the player may try again or go on with', async () => {
    const { game, events, advance, tap } = await startTap(() => ({ unranked: 'the room is away' }));
    await advance(60_000);
    expect(textOf(game)).to.contain('This game will not count: the room is away.');
    expect([game.state, game.isStarting]).to.deep.equal(['idle', true]);
    await expectAccessible(game);
    await tap('Try again');
    await tap('Play unranked now');
    await advance(3000);
    expect(events.start).to.have.length(2);
    expect(events.over[0]).to.include({ ranked: false, reason: 'the room is away' });
  });
});

describe('<chameleon-game> in a race', () => {
  const RACE = { id: 'race', seed: 'moss', isSavedByPage: true };
  const preset = { rules: 1, options: { strict: true }, ranked: true };

  it('leaves the player’s save alone, and offers neither another nor to change its mode', async () => {
    const { game, clear, tap } = await startChameleon({ strict: true, seed: 'fern' });
    await clear();
    const save = localStorage.getItem(SAVE_KEY);
    game.preset = preset;
    game.startRound(RACE);
    await settled();
    await clear(2);
    expect([localStorage.getItem(SAVE_KEY), button(game, 'Save & Leave')]).to.deep.equal([save, undefined]);
    await tap('Settings');
    expect(textOf(deep(game, '.settings'))).not.to.contain('Strict mode');
  });

  it('does not show a sequence again when it is resumed', async () => {
    const first = await mountChameleon();
    first.game.preset = preset;
    first.game.startRound(RACE);
    await settled();
    const [colour] = await first.watch();
    const { game, tap, watch, isRanked } = await mountChameleon();
    game.preset = preset;
    game.startRound(first.game.currentRound);
    await settled();
    await tap('Resume');
    expect(await watch()).to.deep.equal([]);
    await tap(colour);
    expect([(await watch()).length, isRanked()]).to.deep.equal([2, true]);
  });
});
