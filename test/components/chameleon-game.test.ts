import { expect } from 'chai';
import { recording } from '../fixtures/recordings/chameleon.json';
import { checkbox, mountChameleon, NAMES, startChameleon, YOUR_TURN } from './chameleon-support.js';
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
  replace,
  setTabHidden,
  settled,
  textOf,
} from './support.js';

const keyFor = (name) => String(NAMES.indexOf(name) + 1);
const presses = (events) => events.move.at(-1)?.detail.moves.length ?? 0;

describe('<chameleon-game> in play', () => {
  it('counts down, shows a colour for 750 ms, and hands over, saying each aloud', async () => {
    const { game, advance, prompt, worn } = await startChameleon();
    expect(announced(game)).to.equal('Level 1. Starting in 3…');
    for (const text of ['Starting in 3…', 'Starting in 2…', 'Starting in 1…']) {
      expect(prompt()).to.equal(text);
      await advance(1000);
    }
    expect([prompt(), announced(game), worn()]).to.deep.equal(['Watch Simon…', 'Watch Simon…', undefined]);
    await advance(800 + 749);
    expect(announced(game)).to.equal(worn());
    await advance(1);
    expect([prompt(), announced(game), worn()]).to.deep.equal([YOUR_TURN, YOUR_TURN, undefined]);
  });

  it('gives each colour a symbol of its own, on its button and on the chameleon', async () => {
    const { game, advance, worn } = await startChameleon();
    const symbol = (root) => deep(root, '.marking').getAttribute('d');
    expect(new Set(NAMES.map((name) => symbol(button(game, name)))).size).to.equal(5);
    await advance(3800);
    expect(symbol(deep(game, '.chameleon'))).to.equal(symbol(button(game, worn())));
  });

  it('replays the level after a mistake, by default', async () => {
    const { game, clear, watch, tap, isRanked } = await startChameleon({ seed: 'fern' });
    await clear();
    const shown = await watch();
    await tap(shown[0] === 'Red' ? 'Blue' : 'Red');
    expect(announced(game)).to.equal('Not quite. Try that level again!');
    expect(await watch()).to.deep.equal(shown);
    expect(isRanked()).to.equal(false);
  });

  it('ends once on a strict mistake, offers a mail with no recipient, and restarts from nothing', async () => {
    const { game, events, clear, describeMistake, tap, watch } = await startChameleon({
      strict: true,
      seed: 'fern',
    });
    await clear(2);
    game.focus();
    await describeMistake();
    expect(events.over.map(({ ranked, outcome }) => [ranked, outcome.score])).to.deep.equal([[true, 2]]);
    expect(announced(game)).to.match(/^Game over\. You pressed \w+, but it was \w+\. Levels cleared: 2$/);
    expect(nameOf(focused())).to.equal('Result');
    const mail = new URL(deep(game, 'a').href);
    expect([mail.protocol, mail.pathname]).to.deep.equal(['mailto:', '']);
    expect(mail.searchParams.get('body')).to.equal('Levels cleared: 2\r\nHighest level: 2');
    await expectAccessible(game);
    await tap('Restart');
    expect(await watch()).to.have.length(1);
  });

  it('loses its rank for good when strict mode is switched off', async () => {
    const { game, events, clear, describeMistake, tap, mode } = await startChameleon({
      strict: true,
      seed: 'fern',
    });
    await clear();
    await tap('Settings');
    await click(checkbox(game.shadowRoot, 'Strict mode'));
    await tap('Turn it off');
    checkbox(game.shadowRoot, 'Strict mode').click();
    await tap('Close');
    await tap('Resume');
    expect(mode()).to.equal('Unranked: not strict throughout');
    await describeMistake();
    expect([events.over[0].ranked, events.over[0].outcome.entries]).to.deep.equal([false, {}]);
  });

  it('ignores presses until the turn, and after the press that ends it', async () => {
    const { events, advance, tap, watch } = await startChameleon({ strict: true });
    for (const name of NAMES) await tap(name);
    const [name] = await watch();
    for (let count = 0; count < 6; count++) await tap(name).then(() => advance(10));
    expect([presses(events), events.over.length]).to.deep.equal([1, 0]);
  });

  it('plays by keyboard, one action a press, and never loses the focus', async () => {
    const { game, events, watch } = await mountChameleon({ strict: true, attributes: 'seed="fern"' });
    game.focus();
    await press('Enter');
    await press(keyFor((await watch())[0]));
    const [first, second] = await watch();
    await hold(keyFor(first));
    expect(presses(events)).to.equal(2);
    button(game, second).focus();
    await hold('Enter');
    const [due] = await watch();
    expect([presses(events), nameOf(focused())]).to.deep.equal([3, second]);
    await press(due === 'Red' ? '2' : '1');
    expect(nameOf(focused())).to.equal('Result');
  });

  it('goes by the place of a key, and leaves shortcuts and other fields alone', async () => {
    const { game, events, watch } = await startChameleon();
    await watch();
    const send = (target, init) =>
      target.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...init }));
    send(document.body, { code: 'Digit1', key: '1' });
    send(game, { code: 'Digit1', key: '1', ctrlKey: true });
    expect(presses(events)).to.equal(0);
    send(game, { code: 'Digit2', key: 'é' });
    expect(events.move[0].detail.moves[0].value).to.equal(1);
  });

  it('gives the turn in words that suit a finger, the keys or a mouse', async () => {
    const { game, part, prompt, watch } = await startChameleon();
    await watch();
    part('scene').dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch', composed: true }));
    await settled();
    expect(prompt()).to.equal('Tap the colours below in the order they were shown');
    game.focus();
    await press('Shift');
    expect(prompt()).to.equal('Press the colours (keys 1 to 5) in the order they were shown');
    await click(part('scene'));
    expect(prompt()).to.equal(YOUR_TURN);
  });

  it('uses a page’s own words for the turn, whatever the player plays with', async () => {
    const { game, prompt, watch } = await startChameleon();
    await watch();
    game.wording = { turn: 'À vous' };
    game.focus();
    await press('Shift');
    expect(prompt()).to.equal('À vous');
  });

  it('counts the account’s best as the highest level', async () => {
    const { game, clear, describeMistake, tap } = await mountChameleon({ strict: true, seed: 'fern' });
    game.bests = { chameleon: 2 };
    await tap('Start');
    await clear(2);
    await describeMistake();
    expect(textOf(game)).to.contain('Highest level: 2').and.not.contain('Your highest yet!');
    await tap('Restart');
    await clear(3);
    await describeMistake();
    expect(textOf(game)).to.contain('Highest level: 3').and.contain('Your highest yet!');
  });

  it('pauses and hides the colour with the tab, and does not catch up', async () => {
    const { game, advance, worn, tap } = await startChameleon();
    await advance(3900);
    const colour = worn();
    await setTabHidden(true);
    await advance(60_000);
    expect([game.state, worn(), button(game, 'Red')]).to.deep.equal(['paused', undefined, undefined]);
    await setTabHidden(false);
    await tap('Resume');
    expect([game.playTime, worn()]).to.deep.equal([3900, colour]);
  });

  it('plays on when sound is blocked, and tries again at the next press', async () => {
    let tries = 0;
    replace(window, 'AudioContext', {
      value: function () {
        tries++;
        throw new Error('blocked');
      },
    });
    const { game, watch, tap } = await startChameleon();
    const [name] = await watch();
    const before = tries;
    await tap(name);
    expect([announced(game), tries]).to.deep.equal(['Level 1 cleared!', before + 1]);
  });

  it('replays a recording with no controls, no input and no storage', async () => {
    const { game, events, advance, prompt } = await mountChameleon();
    game.recording = recording;
    await customElements.whenDefined('pairs-playback');
    await settled();
    deep(game, 'pairs-playback').play();
    await advance(4700);
    expect(prompt()).to.equal(YOUR_TURN);
    game.focus();
    await press('1');
    await advance(120_000);
    expect(textOf(game)).to.contain('Levels cleared: 5');
    expect(deepAll(deep(game, '.stage'), 'button, a')).to.deep.equal([]);
    expect([events.move.length, localStorage.length]).to.deep.equal([0, 0]);
  });
});

describe('<chameleon-game> before play', () => {
  it('says in its welcome that only a strict game is ranked', async () => {
    const { game } = await mountChameleon();
    expect(textOf(game)).to.contain('Only a game that is strict throughout is ranked.');
    expect(checkbox(game.shadowRoot, 'Strict mode').checked).to.equal(false);
    await expectAccessible(game);
  });

  it('has six different illustrated steps, back and forward, each with Start', async () => {
    const { game, tap } = await mountChameleon();
    await tap('Show me how');
    const dialog = deep(game, 'pairs-dialog');
    const pictures = new Set();
    for (let step = 1; step <= 6; step++) {
      if (step > 1) await press('Enter');
      expect(textOf(dialog)).to.contain(`Step ${step} of 6`);
      expect(button(dialog, 'Start').disabled).to.equal(false);
      pictures.add(deep(dialog, '.chameleon').getAttribute('class'));
    }
    expect([pictures.size, nameOf(focused())]).to.deep.equal([6, 'Start']);
    button(dialog, 'Back').focus();
    await press(...Array(5).fill('Enter'));
    expect([deep(dialog, 'h3').textContent, nameOf(focused())]).to.deep.equal(['Step 1 of 6', 'Next']);
  });

  it('guides the first round after the instructions, and no other', async () => {
    const { game, tap, watch } = await mountChameleon();
    await tap('Instructions');
    await click(button(deep(game, 'pairs-dialog'), 'Start'));
    const [name] = await watch();
    expect(announced(game)).to.contain(`Press ${name}.`);
    expect(nameOf(deep(game, '.hinted'))).to.equal(name);
    await tap(name);
    await watch();
    expect(deepAll(game, '.hinted, .bubble')).to.deep.equal([]);
  });

  for (const [theme, colour] of [
    ['Cool', 'Purple'],
    ['Pastel', 'Pink'],
  ]) {
    it(`has ${colour} for its fifth colour in the ${theme} theme, and remembers it`, async () => {
      const { game, events, tap } = await startChameleon();
      await tap('Settings');
      await click(checkbox(game.shadowRoot, theme));
      await expectAccessible(game);
      expect([game.state, events.settings[0].detail.theme]).to.deep.equal(['paused', theme.toLowerCase()]);
      game.remove();
      const next = await startChameleon();
      expect(deepAll(next.game, '.pad').map(nameOf)).to.deep.equal([...NAMES.slice(0, 4), colour]);
    });
  }

  it('keeps every control inside 320 px, right to left', async () => {
    const { game, tap } = await mountChameleon({ attributes: 'dir="rtl"' });
    game.style.inlineSize = '320px';
    for (const action of ['Start', 'Pause', 'End Game', 'Restart']) {
      const box = game.getBoundingClientRect();
      const outside = deepAll(game, 'button, a, h2').filter((control) => {
        const { left, right, bottom } = control.getBoundingClientRect();
        return left < box.left || right > box.right || bottom > box.bottom;
      });
      expect(outside.map(nameOf)).to.deep.equal([]);
      await tap(action);
    }
  });
});
