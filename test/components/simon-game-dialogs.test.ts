import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { listen, mountSimon, PADS, pick } from './simon-support.js';
import {
  announced,
  button,
  click,
  deep,
  deepAll,
  expectAccessible,
  focused,
  nameOf,
  press,
  replace,
  setTabHidden,
  sendKeys,
  settled,
  textOf,
} from './support.js';

const topFive = (game) => deepAll(game, '.top li').map((place) => Number(place.textContent));

describe('<simon-game>’s dialogs', () => {
  it('explains the game in two illustrated steps, and gives the focus back', async () => {
    const { game } = await mountSimon();
    await click(button(game, 'How to play'));
    expect(deepAll(game, 'li:has(svg) h3').map(textOf)).to.deep.equal(['Watch', 'Repeat']);
    expect(getComputedStyle(deep(game, '#heading')).textTransform).to.equal('lowercase');
    await expectAccessible(game);
    await press('Escape');
    expect(nameOf(focused())).to.equal('How to play');
  });

  for (const item of [undefined, 'Settings', 'High scores', 'How to play', 'Feedback']) {
    it(`waits behind ${item ?? 'the menu'}, and then shows and announces the step`, async () => {
      const { game, tap, advance, lit, hub, clock } = await mountSimon('seed="c" feedback');
      await tap('Play', 'Menu');
      if (item) await tap(item);
      await advance(60_000);
      expect([game.state, lit(), clock.timers.size]).to.deep.equal(['paused', [], 0]);
      await press('Escape');
      await advance(1000);
      expect([game.state, lit(), announced(game)]).to.deep.equal(['playing', [PADS[1]], 'Red']);
      await advance(700);
      await press('2');
      expect(hub()).to.include('5 points');
    });
  }

  it('keeps a step lit behind a dialog, and for the rest of its time afterwards', async () => {
    const { game, tap, advance, lit } = await mountSimon();
    await tap('Play');
    await advance(1100);
    await tap('Menu');
    await advance(60_000);
    expect(button(game, PADS[1]).matches('.lit')).to.equal(true);
    await tap('Close');
    await advance(599);
    expect(lit()).to.deep.equal([PADS[1]]);
  });

  it('holds a game that begins behind a dialog', async () => {
    const { game, tap, advance } = await mountSimon('');
    const { promise, resolve } = Promise.withResolvers();
    game.addEventListener('pairs-start', (event) => event.respondWith(promise));
    await tap('Play', 'Menu');
    resolve('c');
    await promise.then(settled);
    await advance(60_000);
    await tap('Close');
    expect([game.state, game.playTime]).to.deep.equal(['playing', 0]);
  });

  it('stays paused after a dialog if it was paused before, or the tab was hidden meanwhile', async () => {
    const { game, tap } = await mountSimon();
    await tap('Play', 'Menu', 'Pause', 'Menu', 'Settings', 'Close');
    expect(game.state).to.equal('paused');
    await tap('Resume', 'Menu');
    await setTabHidden(true);
    await setTabHidden(false);
    await tap('Close');
    expect([game.state, nameOf(focused())]).to.deep.equal(['paused', 'Resume']);
  });

  it('asks before a restart loses points, and waits for the answer', async () => {
    const { game, tap, repeat, advance, hub, events, dialog } = await mountSimon();
    await tap('Play', 'Menu', 'Restart');
    expect([events.start.length, dialog()]).to.deep.equal([2, undefined]);
    await repeat(1);
    await tap('Menu', 'Restart');
    await advance(60_000);
    expect([dialog().heading, nameOf(focused())]).to.deep.equal(['Restart?', 'Keep playing']);
    await expectAccessible(game);
    await press('Enter');
    expect([hub(), focused()]).to.deep.equal(['Well done 5 points', deep(game, '[part=panel]')]);
    await tap('Menu', 'Pause', 'Menu', 'Restart', 'Keep playing');
    expect(game.state).to.equal('paused');
    await tap('Menu', 'Restart', 'Restart');
    expect([hub(), events.start.length]).to.deep.equal(['Get ready 0 points', 3]);
  });

  it('pauses from the menu', async () => {
    const { game, tap } = await mountSimon();
    await tap('Play', 'Menu', 'Pause');
    expect([game.state, nameOf(focused())]).to.deep.equal(['paused', 'Resume']);
  });

  for (const [way, close] of Object.entries({
    Escape: () => press('Escape'),
    'its button': (game) => click(button(game, 'Close')),
    'a click outside': () => sendMouse({ type: 'click', position: [2, 2] }).then(settled),
  })) {
    it(`has a new game ready when the result is closed by ${way}`, async () => {
      const { game, tap, repeat, lose, dialog, hub } = await mountSimon();
      await click(button(game, 'Play'));
      await repeat(1);
      await lose();
      expect(textOf(deep(game, '.verdict'))).to.equal('5 points Red circle came next. New best!');
      await close(game);
      expect([game.state, dialog(), nameOf(focused())]).to.deep.equal(['idle', undefined, 'Play']);
      await tap('Play');
      expect(hub()).to.equal('Get ready 0 points');
    });
  }

  it('plays again from zero, and keeps each player’s top five, padded with zeros', async () => {
    const { game, tap, repeat, lose, hub, dialog } = await mountSimon();
    await tap('Play');
    for (const [sequences, isBest] of [
      [1, true],
      [3, true],
      [0, false],
      [3, false],
    ]) {
      expect(hub()).to.equal('Get ready 0 points');
      await repeat(sequences);
      await lose();
      expect(textOf(dialog()).includes('New best!')).to.equal(isBest);
      await tap('Play Again');
    }
    game.remove();
    const later = await mountSimon();
    await later.tap('Menu', 'High scores');
    expect(topFive(later.game)).to.deep.equal([15, 15, 5, 0, 0]);
    await expectAccessible(later.game);
    later.game.playerId = 'Ada';
    await settled();
    expect(topFive(later.game)).to.deep.equal([0, 0, 0, 0, 0]);
  });

  it('calls a score a new best only if it beats the account’s best too', async () => {
    const { game, tap, repeat, lose, dialog } = await mountSimon();
    game.bests = { simon: 10 };
    for (const sequences of [1, 2, 3]) {
      await tap('Play');
      await repeat(sequences);
      await lose();
      expect(textOf(dialog()).includes('New best!')).to.equal(sequences === 3);
      await tap('Close');
    }
  });

  it('has the account’s best in the top five, once, on a browser that has not seen it', async () => {
    const { game, tap } = await mountSimon('');
    game.bests = { simon: 30 };
    await tap('Menu', 'High scores');
    expect(topFive(game)).to.deep.equal([30, 0, 0, 0, 0]);
    localStorage.setItem('pairs-arcade:simon:top:["",""]', '{"version": 1, "value": [30, 5]}');
    await tap('Close', 'Menu', 'High scores');
    expect(topFive(game)).to.deep.equal([30, 5, 0, 0, 0]);
  });

  it('keeps the top five by player id', async () => {
    const { game, tap, repeat, lose } = await mountSimon('seed="c" player-id="7"');
    await tap('Play');
    await repeat(1);
    await lose();
    await tap('Close', 'Menu', 'High scores');
    for (const [who, best] of [
      [{ playerId: '8' }, 0],
      [{ playerId: '7' }, 5],
    ]) {
      Object.assign(game, who);
      await settled();
      expect(topFive(game)[0]).to.equal(best);
    }
    expect(Object.keys(localStorage)).to.deep.equal(['pairs-arcade:player:7:simon:top:["","c"]']);
  });

  it('opens a top five that was kept by name, once that name is the id', async () => {
    localStorage.setItem('pairs-arcade:simon:top:["Ada",""]', '{"version": 1, "value": [30]}');
    const { game, tap } = await mountSimon('player-id="Ada"');
    await tap('Menu', 'High scores');
    expect(topFive(game)).to.deep.equal([30, 0, 0, 0, 0]);
  });

  for (const [what, getItem] of Object.entries({
    throws: () => JSON.parse('blocked'),
    'holds rubbish': () => '{"version": 1, "value": ["9", -5, null, 1.5]}',
  })) {
    it(`starts with defaults when storage ${what}`, async () => {
      replace(Storage.prototype, 'getItem', { value: getItem });
      replace(Storage.prototype, 'setItem', { value: () => JSON.parse('full') });
      const { game, tap, repeat, lose } = await mountSimon();
      expect(game.settings).to.deep.equal({ sounds: 'beeps', level: 1 });
      await tap('Play');
      await repeat(1);
      await lose();
      await tap('Close', 'Menu', 'High scores');
      expect(topFive(game)).to.deep.equal([5, 0, 0, 0, 0]);
    });
  }

  it('remembers the starting level, and applies it from the next game', async () => {
    const { game, tap, repeat, events, hub } = await mountSimon();
    await tap('Play', 'Menu', 'Settings');
    await pick(game, 'Level 3');
    await expectAccessible(game);
    await tap('Close');
    await repeat(2);
    expect(game.playTime).to.equal(4400);
    await tap('Menu', 'Restart', 'Restart');
    expect(hub()).to.equal('Get ready 0 points');
    await repeat(2);
    expect(game.playTime).to.equal(2960);
    expect(events.settings.map(({ detail }) => detail)).to.deep.equal([{ sounds: 'beeps', level: 3 }]);
    expect((await mountSimon()).game.settings.level).to.equal(3);
  });

  it('changes the sounds in mid-playback, and asks a suspended device again each time', async () => {
    const { sounds, contexts } = listen();
    const { game, tap, repeat, advance } = await mountSimon();
    await tap('Play');
    await repeat(4);
    await advance(1300);
    expect(contexts[0].resumes).to.be.above(sounds.length);
    const [samples, steps] = [[], []];
    sounds.length = 0;
    for (const set of ['Harpsichord', 'Farm animals', 'Raspberries', 'Beeps', 'Silence']) {
      await tap('Menu', 'Settings');
      await pick(game, set);
      samples.push(...sounds.splice(0));
      await tap('Close');
      await advance(700);
      steps.push(...sounds.splice(0));
    }
    for (const heard of [samples, steps]) expect([heard.length, new Set(heard).size]).to.deep.equal([4, 4]);
    expect(contexts.map(({ isClosed }) => isClosed)).to.not.include(false);
  });

  describe('feedback', () => {
    async function write(text, answer?) {
      const simon = await mountSimon('seed="c" feedback');
      const sent = [];
      simon.game.addEventListener('pairs-simon-feedback', (event) => {
        sent.push(event.detail.message);
        if (answer) event.respondWith(answer());
      });
      await simon.tap('Play');
      await simon.awaitTurn();
      await simon.tap('Menu', 'Feedback');
      await sendKeys({ type: text });
      return { ...simon, sent, field: () => deep(simon.game, 'textarea') };
    }

    it('is offered only when the page switches it on', async () => {
      const { game, tap } = await mountSimon();
      await tap('Menu');
      expect(button(game, 'Feedback')).to.equal(undefined);
      await expectAccessible(game);
    });

    it('sends once, then clears and closes; typing is never a move', async () => {
      const { promise, resolve } = Promise.withResolvers();
      const { game, tap, sent, dialog, field, events } = await write(' was 12 ', () => promise);
      await tap('Send', 'Sending…');
      resolve();
      await promise.then(settled);
      expect([sent, dialog(), events.move]).to.deep.equal([['was 12'], undefined, []]);
      expect(announced(game)).to.equal('Message sent. Thank you!');
      expect(focused()).to.equal(deep(game, '[part=panel]'));
      await tap('Menu', 'Feedback');
      expect([field().value, field().maxLength]).to.deep.equal(['', 2000]);
    });

    it('says so, and keeps the text, when it fails after the dialog was closed', async () => {
      const { promise, reject } = Promise.withResolvers();
      const { game, tap, field, repeat } = await write('Hi', () => promise);
      await tap('Send', 'Close');
      reject(new Error('Wait.'));
      await promise.catch(settled);
      const note = 'Not sent. Your message is kept in Feedback.';
      expect(announced(game)).to.equal(note);
      await repeat(1);
      expect(textOf(deep(game, '[part=mode]'))).to.equal(note);
      await tap('Menu', 'Feedback');
      expect([field().value, textOf(deep(game, '[role=alert]'))]).to.deep.equal([
        'Hi',
        'Your message was not sent. Wait.',
      ]);
    });

    it('stops asking for a message once the player types', async () => {
      const { game, tap, field } = await write(' ');
      await tap('Send');
      field().focus();
      await press('H');
      expect(textOf(deep(game, '[role=alert]'))).to.equal('');
    });

    for (const [what, text, answer, error] of [
      ['delivery fails', 'Hi', () => Promise.reject(new Error('Wait.')), 'Your message was not sent. Wait.'],
      ['nothing answers', 'Hi', undefined, 'Your message was not sent.'],
      ['it is blank', ' ', () => Promise.resolve(), 'Please write a message first.'],
    ]) {
      it(`keeps the text and says why when ${what}`, async () => {
        const { game, tap, field } = await write(text, answer);
        await tap('Send');
        expect(textOf(deep(game, '[role=alert]'))).to.equal(error);
        await tap('Close', 'Menu', 'Feedback');
        expect(field().value).to.equal(text);
      });
    }
  });
});
