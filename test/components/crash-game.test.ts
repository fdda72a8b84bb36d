import { expect } from 'chai';
import { bigSide } from '../../components/rules/crash/track.js';
import { crashMoves } from '../support/crash-moves.js';
import { bigKey, figures, mountCrash, points, screenText, SEED, smallKey, squares } from './crash-support.js';
import {
  announced,
  button,
  click,
  deep,
  deepAll,
  expectAccessible,
  finishAnimations,
  focused,
  hold,
  mount,
  mountGame,
  nameOf,
  press,
  setTabHidden,
  settled,
} from './support.js';

const jumps = (events) => events.move.map(({ detail }) => detail.moves.at(-1).value);

describe('playing <crash-game>', () => {
  it('gives instructions, starts on Space, scores each turn and ends once', async () => {
    const { game, events, clock, advance, survive } = await mountCrash();
    expect(screenText(game)).to.contain('O jumps the left').and.contain('Press Space to start');
    await expectAccessible(game);
    await press('Space');
    const atEdges = squares(game);
    const { left, right } = deep(game, '.scene').getBoundingClientRect();
    expect(atEdges[0].left).to.be.closeTo(left, 1);
    expect(atEdges[1].right).to.be.closeTo(right, 1);
    expect(atEdges[bigSide(SEED, 0)].width).to.be.closeTo(2 * atEdges[1 - bigSide(SEED, 0)].width, 1);
    await survive(3);
    await advance(20);
    expect([game.state, points(game)]).to.deep.equal(['playing', 3]);
    await advance(60_000);
    expect([game.state, points(game), clock.timers.size]).to.deep.equal(['over', 3, 0]);
    expect(events.over.map(({ detail }) => detail.moves)).to.deep.equal([crashMoves(SEED, 3)]);
    expect(announced(game)).to.equal('Crash! Game over. Points: 3. The big square has to jump.');
    expect(focused().role).to.equal('toolbar');
    await expectAccessible(game);
    await press('Space');
    expect([game.state, points(game)]).to.deep.equal(['playing', 0]);
  });

  for (const [time, key, reason] of [
    [500, bigKey(0), 'You jumped too early.'],
    [850, bigKey(0), 'You jumped too late.'],
    [720, smallKey(0), 'The small square cannot clear the big one.'],
  ]) {
    it(`says "${reason}"`, async () => {
      const { game, advance } = await mountCrash();
      await press('Space');
      await advance(time);
      await press(key);
      await advance(1000);
      expect(screenText(game)).to.contain(reason);
    });
  }

  it('never has both squares in the air', async () => {
    const { game, events, advance } = await mountCrash();
    await press('Space', 'o', 'p', 'o');
    await advance(300);
    const [left, right] = squares(game);
    expect(jumps(events)).to.deep.equal([0]);
    expect(left.bottom).to.be.below(right.bottom - 10);
  });

  it('changes nothing but the two squares from one frame to the next', async () => {
    const { game, advance } = await mountCrash();
    await press('Space');
    const changed = [];
    const observer = new MutationObserver((records) => changed.push(...records.map(({ target }) => target)));
    observer.observe(game.shadowRoot, {
      subtree: true,
      attributes: true,
      childList: true,
      characterData: true,
    });
    await advance(17);
    expect(changed).to.have.members(deepAll(game, '.square'));
  });

  it('pauses and hides the squares in a hidden tab, and does not catch up', async () => {
    const { game, advance } = await mountCrash();
    await press('Space');
    await advance(300);
    await setTabHidden(true);
    await advance(60_000);
    await setTabHidden(false);
    await press('o');
    expect([game.state, squares(game), announced(game)]).to.deep.equal(['paused', [], 'Paused']);
    await expectAccessible(game);
    await press('Space');
    expect([game.state, game.playTime]).to.deep.equal(['playing', 300]);
    expect(announced(game)).to.match(/is big/);
    await press('Escape');
    expect(game.state).to.equal('paused');
  });

  it('asks for one seed however often Space is pressed, and plays unranked if none comes', async () => {
    const { game, events, advance } = await mountGame('<crash-game></crash-game>');
    game.addEventListener('pairs-start', (event) => event.respondWith(new Promise(() => undefined)));
    game.focus();
    await press('Space', 'Space');
    expect([events.start.length, screenText(game)]).to.deep.equal([1, 'Get ready…']);
    await advance(20_000);
    expect([game.state, screenText(game)]).to.deep.equal(['playing', 'Unranked: no answer from the arcade']);
  });

  it('offers to play unranked while the seed is slow, and the keys then work', async () => {
    const { game, events, advance } = await mountGame('<crash-game></crash-game>');
    game.addEventListener('pairs-start', (event) => event.respondWith(new Promise(() => undefined)));
    game.focus();
    await press('Space');
    await advance(2000);
    await click(button(game, 'Play unranked now'));
    await press('o');
    expect([screenText(game), jumps(events)]).to.deep.equal(['Unranked: you chose not to wait', [0]]);
  });

  it('asks before a restart loses ranked points, and at no other time', async () => {
    const { game, events, advance, survive } = await mountCrash();
    game.seed = undefined;
    game.addEventListener('pairs-start', (event) => event.respondWith(SEED));
    await press('Space', 'Space');
    await survive(1);
    await press('Space');
    await advance(60_000);
    expect([events.start.length, game.state, nameOf(focused())]).to.deep.equal([2, 'paused', 'Keep playing']);
    await expectAccessible(game);
    await press('Space');
    expect([game.state, points(game), focused().role]).to.deep.equal(['playing', 1, 'toolbar']);
    await press('Escape');
    await click(button(game, 'Restart'));
    await press('Escape');
    expect([game.state, points(game)]).to.deep.equal(['paused', 1]);
    button(game, 'Restart').click();
    await settled();
    await press('Tab', 'Enter');
    expect([events.start.length, game.state, points(game)]).to.deep.equal([3, 'playing', 0]);
    await survive(1);
    await advance(1000);
    await press('Space');
    expect([events.start.length, events.over.length, game.state]).to.deep.equal([4, 1, 'playing']);
  });

  it('lets no tap reach the page’s actions just after a crash, while Restart works', async () => {
    const { game, score } = await mountCrash();
    game.innerHTML = '<div slot="actions"><button>Register</button></div>';
    const takesTaps = (control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.getRootNode().elementFromPoint(x + width / 2, y + height / 2) === control;
    };
    await score(0);
    expect([button(game, 'Register'), button(game, 'Restart')].map(takesTaps)).to.deep.equal([false, true]);
    finishAnimations();
    expect(takesTaps(button(game, 'Register'))).to.equal(true);
  });

  it('replays a recording with no controls, no input and nothing stored', async () => {
    const { game, events, advance } = await mountCrash();
    game.recording = {
      version: 1,
      game: 'crash',
      rules: 1,
      options: {},
      seed: SEED,
      moves: crashMoves(SEED, 2),
    };
    await customElements.whenDefined('pairs-playback');
    await settled();
    await click(button(game, 'Play the replay'));
    game.focus();
    await press('o', 'Space', 'l', 'ArrowUp');
    await advance(6000);
    expect([game.state, points(game), figures(game)]).to.deep.equal(['over', 2, []]);
    expect(screenText(game)).to.equal('Game over The big square has to jump.');
    expect([Object.values(events).flat(), localStorage.length]).to.deep.equal([[], 0]);
    await expectAccessible(game);
  });
});

describe('the input of <crash-game>', () => {
  it('has a button for each square, and Space still starts after a click', async () => {
    const { game, events, advance } = await mountCrash();
    await click(button(game, 'Up: previous device theme'));
    await press('Space');
    await click(button(game, 'P: jump the right square'));
    await advance(700);
    button(game, 'O: jump the left square').focus();
    await press('Space');
    expect([events.start.length, jumps(events)]).to.deep.equal([1, [1, 0]]);
  });

  it('acts once for a held key, which does not scroll', async () => {
    const { game, events } = await mountCrash();
    const prevented = new Set();
    game.addEventListener('keydown', (event) => prevented.add(event.defaultPrevented));
    await hold(' ');
    await hold('ArrowDown');
    expect([events.start.length, events.settings.length, [...prevented]]).to.deep.equal([1, 1, [true]]);
  });

  for (const [name, key, expected] of [
    ['Caps Lock', { key: 'O', code: 'KeyO' }, [0]],
    ['a Russian layout', { key: 'з', code: 'KeyP' }, [1]],
    ['the P of Dvorak', { key: 'p', code: 'KeyR' }, [1]],
    ['the R of Dvorak', { key: 'r', code: 'KeyO' }, []],
    ['Ctrl+P', { key: 'p', code: 'KeyP', ctrlKey: true }, []],
  ]) {
    it(`understands ${name}`, async () => {
      const { events } = await mountCrash();
      await press('Space');
      focused().dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, composed: true }));
      expect(jumps(events)).to.deep.equal(expected);
    });
  }

  it('hears nothing that is typed in a field, inside it or out', async () => {
    const { game, events, score } = await mountCrash();
    await score(0);
    game.innerHTML = '<input slot="actions">';
    for (const field of [game.firstElementChild, await mount('<input>')]) {
      field.focus();
      await press('l', 'Space', 'o');
      expect([field.value, events.start.length]).to.deep.equal(['l o', 1]);
    }
  });
});
