import { sendKeys, sendMouse } from '@web/test-runner-commands';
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

  it('does not interrupt the playback, which a screen reader still hears', async () => {
    const { game, tap, advance, lit, hub, dialog } = await mountSimon();
    await tap('Play', 'Menu', 'Settings');
    await advance(1000);
    expect([game.state, lit()]).to.deep.equal(['playing', [PADS[1]]]);
    expect(textOf(dialog().querySelector('[aria-live]'))).to.equal('Red');
    await advance(700);
    await press('Escape', '2');
    expect(hub()).to.include('5 points');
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
      expect(textOf(focused())).to.equal('5 points New best! Red circle came next.');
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
    later.game.player = 'Ada';
    await settled();
    expect(topFive(later.game)).to.deep.equal([0, 0, 0, 0, 0]);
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
    await tap('Menu', 'Restart');
    expect(hub()).to.include('0 points');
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
    await tap('Menu', 'Settings');
    await advance(1300);
    expect(contexts[0].resumes).to.be.above(sounds.length);
    sounds.length = 0;
    for (const set of ['Harpsichord', 'Farm animals', 'Raspberries', 'Beeps', 'Silence']) {
      await pick(game, set);
      await advance(700);
    }
    expect([sounds.length, new Set(sounds).size]).to.deep.equal([4, 4]);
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
