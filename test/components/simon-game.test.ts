import { expect } from 'chai';
import { recording } from '../fixtures/recordings/simon.json';
import { mountSimon, PADS } from './simon-support.js';
import {
  announced,
  button,
  click,
  deep,
  deepAll,
  expectAccessible,
  focused,
  hold,
  nameOf,
  press,
  setTabHidden,
  settled,
  textOf,
} from './support.js';

describe('<simon-game>', () => {
  it('plays on a bare page, unranked', async () => {
    const { game, hub, tap, lit, advance } = await mountSimon('');
    expect(hub()).to.equal('Simon Play How to play');
    await expectAccessible(game);
    await tap('Play');
    await advance(1000);
    const [shown] = lit();
    await expectAccessible(game);
    await advance(700);
    await click(button(game, shown));
    expect(hub()).to.equal('Well done 5 points');
    expect(textOf(deep(game, '[part=mode]'))).to.equal('Level 1');
  });

  it('gives each pad a quarter and a shape of its own, in 320 px and right to left', async () => {
    const { game } = await mountSimon('dir="rtl"');
    game.style.inlineSize = '320px';
    const whole = game.getBoundingClientRect();
    const boxes = PADS.map((name) => button(game, name).getBoundingClientRect());
    for (const { width, height } of boxes) {
      expect((width * height) / (whole.width * whole.height)).to.be.closeTo(0.24, 0.015);
    }
    expect(boxes[0].left).to.be.below(boxes[1].left);
    expect(new Set(deepAll(game, '.pad .body').map((body) => body.getAttribute('d'))).size).to.equal(4);
  });

  it('shows and announces the same colour twice as two flashes, after a wait', async () => {
    const { game, tap, repeat, lit, advance } = await mountSimon();
    await tap('Play');
    await repeat(2);
    const live = deep(game, '.unseen[role=status]');
    const seen = [];
    const texts = [];
    for (const wait of [999, 1, 700, 300, 700, 300, 700]) {
      await advance(wait);
      seen.push(lit().join());
      if (live.textContent !== texts.at(-1)) texts.push(live.textContent);
    }
    expect(seen).to.deep.equal(['', PADS[1], '', PADS[0], '', PADS[0], '']);
    expect(texts.map((text) => text.trim())).to.deep.equal([
      '10 points.',
      'Red',
      'Green',
      'Green',
      'Your turn',
    ]);
  });

  it('ignores presses during the playback, such as the second of a double click', async () => {
    const { tap, advance, events, hub } = await mountSimon();
    await tap('Play', 0);
    await advance(1699);
    await tap(0, 1, 2, 3);
    await advance(1);
    await tap(1, 1);
    expect(events.move).to.have.length(1);
    expect(hub()).to.include('5 points');
  });

  it('celebrates each new level', async () => {
    const { game, tap, repeat, hub } = await mountSimon();
    await tap('Play');
    for (const level of [2, 3]) {
      await repeat(4);
      expect(hub()).to.equal(`Level ${level} Faster!`);
      expect(announced(game)).to.equal(`${20 * (level - 1)} points. Level ${level}.`);
      expect(deep(game, '.burst').getAnimations()).to.have.length(1);
    }
  });

  it('shows a mistake, ignores the taps that follow, and ends once', async () => {
    const { game, tap, awaitTurn, advance, events, dialog, clock } = await mountSimon();
    await tap('Play');
    await awaitTurn();
    await tap(3, 1, 0);
    expect(announced(game)).to.equal('Oops.');
    expect([deep(game, '.wrong'), deep(game, '.expected')].map(nameOf)).to.deep.equal([PADS[3], PADS[1]]);
    expect(dialog()).to.equal(undefined);
    await advance(60_000);
    expect([game.state, events.over.length, clock.timers.size]).to.deep.equal(['over', 1, 0]);
  });

  for (const [when, wait] of [
    ['during the playback', 1100],
    ['in the player’s turn', 5000],
  ]) {
    it(`restarts cleanly ${when}`, async () => {
      const { game, tap, repeat, advance, lit, hub, clock, dialog } = await mountSimon();
      await tap('Play');
      await repeat(2);
      await advance(wait);
      await tap('Menu', 'Restart', 'Restart');
      expect([hub(), lit(), clock.timers.size, dialog()]).to.deep.equal([
        'Get ready 0 points',
        [],
        1,
        undefined,
      ]);
      expect(focused()).to.equal(deep(game, '[part=panel]'));
      await repeat(1);
      expect(hub()).to.include('5 points');
    });
  }

  it('pauses and hides the pads in a hidden tab, and goes on from the same moment', async () => {
    const { game, tap, advance, lit } = await mountSimon();
    await click(button(game, 'Play'));
    await advance(900);
    await setTabHidden(true);
    await advance(60_000);
    await setTabHidden(false);
    expect([game.state, button(game, PADS[0]), nameOf(focused())]).to.deep.equal([
      'paused',
      undefined,
      'Resume',
    ]);
    await expectAccessible(game);
    await tap('Resume');
    expect(lit()).to.deep.equal([]);
    await advance(100);
    expect(lit()).to.deep.equal([PADS[1]]);
  });

  it('plays by keyboard, one action a press', async () => {
    const { game, awaitTurn, events, hub } = await mountSimon();
    game.focus();
    await press('Enter');
    await awaitTurn();
    await press('w');
    await awaitTurn();
    await hold('2');
    await press('Tab');
    await hold('Enter');
    expect(events.move.at(-1).detail.moves.map(({ value }) => value)).to.deep.equal([1, 1, 0]);
    expect([hub(), nameOf(focused())]).to.deep.equal(['Well done 10 points', PADS[0]]);
  });

  it('knows its keys by position, and leaves shortcuts and other elements’ keys alone', async () => {
    const { game, tap, awaitTurn, events } = await mountSimon();
    await tap('Play');
    await awaitTurn();
    const send = (target, init) =>
      target.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init }));
    const panel = deep(game, '[part=panel]');
    send(document.body, { code: 'KeyW', key: 'w' });
    send(panel, { code: 'KeyW', key: 'w', ctrlKey: true });
    expect(events.move).to.have.length(0);
    expect(send(panel, { code: 'Space', key: ' ' })).to.equal(false);
    send(panel, { code: 'KeyW', key: 'Ц' });
    expect(events.move).to.have.length(1);
  });

  it('replays a recording with no menu, dialog, input or storage', async () => {
    const { game, hub, lit, advance, events, dialog } = await mountSimon('');
    game.recording = recording;
    await customElements.whenDefined('pairs-playback');
    await settled();
    deep(game, 'pairs-playback').play();
    await advance(1100);
    expect(lit()).to.deep.equal([PADS[recording.moves[0].value]]);
    expect(PADS.map((name) => button(game, name).disabled)).to.not.include(false);
    await advance(recording.moves.at(-1).t);
    expect([game.state, hub()]).to.deep.equal(['over', 'Game over 45 points']);
    expect([button(game, 'Menu'), dialog()]).to.deep.equal([undefined, undefined]);
    expect([localStorage.length, events.over.length]).to.deep.equal([0, 0]);
    await expectAccessible(game);
  });

  it('takes other words, down to its dialogs', async () => {
    const { game, tap, hub } = await mountSimon(`wording='{"help": "Aide", "close": "Fermer"}'`);
    expect(hub()).to.equal('Simon Play Aide');
    await tap('Aide');
    expect(button(game, 'Fermer')).to.not.equal(undefined);
  });
});
