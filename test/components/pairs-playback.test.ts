import { expect } from 'chai';
import '../../components/games/pairs/define.js';
import { perfectPairs } from '../support/pairs-moves.js';
import {
  button,
  click,
  deep,
  deepAll,
  expectAccessible,
  mountGame,
  press,
  settled,
  textOf,
} from './support.js';

const RECORDING = {
  version: 1,
  game: 'pairs',
  rules: 1,
  options: {},
  seed: 'film',
  moves: perfectPairs('film', { levels: 1, msPerSet: 1000 }),
};

async function watch(recording = RECORDING) {
  const mounted = await mountGame('<pairs-board></pairs-board>');
  mounted.game.recording = recording;
  await settled();
  return { ...mounted, matched: () => deepAll(mounted.game, '[aria-label$=matched]').length };
}

function activate(control) {
  control.focus();
  return press('Enter');
}

describe('<pairs-playback>', () => {
  it('gives way at once when the recording is taken away', async () => {
    const moves = perfectPairs('film', { levels: 2, msPerSet: 1000 });
    const { game } = await watch({ ...RECORDING, moves });
    game.shadowRoot.querySelector('pairs-playback').seekLevel(2);
    await settled();
    expect(game.level).to.equal(2);
    game.recording = null;
    game.start();
    await settled();
    expect([game.state, game.level]).to.deep.equal(['playing', 1]);
  });

  it('plays, pauses and speeds up a recording, with no events and nothing stored', async () => {
    const { game, advance, matched, events, clock } = await watch();
    await click(deep(game, 'pairs-card'));
    await click(button(game, 'Play the replay'));
    await advance(1100);
    expect(matched()).to.equal(2);
    // By key, since a second click this soon would be half of a double click.
    await activate(button(game, 'Pause the replay'));
    await advance(5000);
    expect(matched()).to.equal(2);
    await expectAccessible(game);
    deep(game, 'select').focus();
    await press('ArrowDown');
    await activate(button(game, 'Play the replay'));
    await advance(500);
    expect(matched()).to.equal(4);
    await advance(2000);
    expect([game.state, clock.timers.size, localStorage.length, Object.values(events).flat()]).to.deep.equal([
      'over',
      0,
      0,
      [],
    ]);
  });

  it('scrubs both ways', async () => {
    const { game, matched } = await watch();
    deep(game, '[type=range]').focus();
    await press('End');
    expect(textOf(game)).to.include('585 points');
    await press('ArrowLeft');
    expect([game.state, matched()]).to.deep.equal(['level-clear', 6]);
    await press('Home');
    expect([game.state, matched()]).to.deep.equal(['playing', 0]);
  });

  it('gives the game back when the recording is taken away', async () => {
    const { game } = await watch();
    game.recording = undefined;
    await settled();
    expect([game.state, Boolean(button(game, 'Start the game'))]).to.deep.equal(['idle', true]);
  });

  for (const [damage, cause] of [
    [{ version: 2 }, 'not in a format'],
    [{ game: 'simon' }, 'not a game of Pairs'],
    [{ rules: 9 }, 'another version of the rules'],
    [{ moves: [{ t: 0, type: 'flip', value: 99 }] }, 'Move 1 is illegal'],
  ]) {
    it(`explains a recording that is ${cause}`, async () => {
      expect(deep((await watch({ ...RECORDING, ...damage })).game, '[role=alert]').textContent).to.include(
        cause,
      );
    });
  }
});

describe('the end of a replay', () => {
  it('does not tell the viewer that they have won', async () => {
    const { game } = await watch({ ...RECORDING, moves: perfectPairs('film') });
    deep(game, 'pairs-playback').seek(Infinity);
    await settled();
    expect(textOf(game)).to.contain('All levels clear!').and.not.contain('You win');
  });
});
