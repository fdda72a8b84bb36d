import { expect } from 'chai';
import { CARD_BACKS } from '../../components/games/match-up/art/card-backs.js';
import { CREATURES } from '../../components/games/match-up/art/creatures.js';
import { MATCH_UP_ENGLISH } from '../../components/games/match-up/phrases.js';
import { cardName, mountMatchUp } from './match-up-support.js';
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
  replace,
  setTabHidden,
  settled,
  textOf,
} from './support.js';

describe('the creatures of Match-up', () => {
  it('are 28, each with a name and a silhouette of its own', () => {
    const silhouettes = Object.values(CREATURES).map((drawing) => drawing.replace(/\w/g, '#'));
    const names = Object.keys(CREATURES).map((creature) => MATCH_UP_ENGLISH[creature].split(' ')[0]);
    expect([new Set(silhouettes).size, new Set(names).size]).to.deep.equal([28, 28]);
  });

  it('fit their canvas and keep to the palette', () => {
    for (const drawing of Object.values({ ...CREATURES, ...CARD_BACKS })) {
      expect(drawing).to.match(/^(\s+[.kwesrRoOtnNlgGcbBvPp]{14}){1,14}$/);
    }
  });
});

describe('<match-up-game> in play', () => {
  it('lays out each difficulty with its own size, back and creatures', async () => {
    const { game, start, cards, turn } = await mountMatchUp();
    const [backs, names] = [new Set(), new Set()];
    for (const [difficulty, columns, rows] of [
      ['easy', 4, 3],
      ['medium', 5, 4],
      ['hard', 6, 4],
    ]) {
      game.difficulty = difficulty;
      const order = await start();
      const count = (side) => new Set(cards().map((card) => card.getBoundingClientRect()[side])).size;
      expect([count('left'), count('top')]).to.deep.equal([columns, rows]);
      expect(new Set(cards().map((card) => card.innerHTML)).size, 'face-down cards are alike').to.equal(1);
      backs.add(cards()[0].innerHTML);
      await turn(...order.slice(0, -1));
      for (const { description } of cards()) if (description) names.add(description);
    }
    expect([backs.size, names.size]).to.deep.equal([3, 28]);
  });

  it('times from the first card to the last pair, leaving out pauses', async () => {
    const { game, start, turn, advance, shownTime, choose, events, clock } = await mountMatchUp();
    const [first, ...rest] = await start();
    await advance(7300);
    expect(shownTime()).to.equal('0:00');
    await turn(first);
    await advance(2000);
    expect(shownTime()).to.equal('0:02');
    await choose('Pause');
    await advance(60_000);
    expect(shownTime()).to.equal('0:02');
    await choose('Resume');
    await advance(345);
    await turn(...rest);
    await advance(5000);
    expect([game.state, shownTime(), clock.timers.size]).to.deep.equal(['over', '0:02.34', 0]);
    expect(events.over.map(({ outcome, ranked }) => [outcome.score, ranked])).to.deep.equal([[2345, true]]);
    // The dialog is read out, and the game must not say the same when it closes.
    expect([focused().localName, nameOf(focused()), announced(game)]).to.deep.equal([
      'dialog',
      'All found!',
      '',
    ]);
  });

  it('shows a miss in yellow for a second, and announces it', async () => {
    const { game, start, turn, advance, faceUp, cards } = await mountMatchUp();
    const [frog, , snail] = await start();
    await turn(frog, snail);
    expect(announced(game)).to.equal('No match. Dash the snail.');
    expect(cardName(cards()[frog])).to.equal(`Card ${frog + 1}, Puddle the frog`);
    expect(getComputedStyle(deep(cards()[frog], '.front')).backgroundColor).to.equal('rgb(255, 216, 61)');
    await advance(999);
    expect(faceUp()).to.have.length(2);
    await advance(1);
    expect(cardName(cards()[frog])).to.equal(`Card ${frog + 1}, face down`);
    expect(textOf(deep(game, '.panel'))).not.to.match(/frog|snail/);
  });

  it('takes a pair off the grid, moving no other card and keeping the focus', async () => {
    const { game, start, turn, advance, cards } = await mountMatchUp();
    const [one, twin] = await start();
    const places = () => cards().map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]);
    const shown = () => cards().filter((card) => getComputedStyle(card).visibility === 'visible').length;
    const before = places();
    await turn(one, twin);
    expect(announced(game)).to.equal('Match! 1 of 6 pairs found.');
    expect(textOf(game)).to.contain('1/6');
    expect(nameOf(focused())).to.match(/face down$/);
    expect(shown()).to.equal(12);
    await advance(700);
    finishAnimations();
    expect(shown()).to.equal(10);
    expect(places()).to.deep.equal(before);
  });

  it('never has more than two cards up under a burst of clicks', async () => {
    const { start, turn, advance, faceUp, events } = await mountMatchUp();
    const order = await start();
    for (const card of order.filter((_, index) => index % 2)) {
      await turn(card);
      await advance(10);
      expect(faceUp().length).to.be.within(1, 2);
    }
    await turn(...order);
    expect(events.over[0].outcome.details.attempts).to.equal(3 + 6);
  });

  it('turns one card for a double click or a held key', async () => {
    const { game, start, turn, events } = await mountMatchUp();
    await start();
    await turn(0, 0);
    expect(events.move).to.have.length(1);
    await start();
    game.focus();
    await hold('Enter');
    expect(events.move).to.have.length(2);
  });

  it('restarts and quits with nothing left over and nothing kept', async () => {
    const { game, start, turn, advance, choose, faceUp, shownTime, clock, events } = await mountMatchUp();
    const [one, twin, other, , another] = await start();
    await turn(one, twin, other, another);
    await advance(500);
    await choose('Pause', 'Restart', 'Restart');
    expect([faceUp().length, shownTime(), clock.timers.size]).to.deep.equal([0, '0:00', 0]);
    await turn(one);
    game.focus();
    await choose('Quit', 'Quit');
    expect([game.state, nameOf(focused())]).to.deep.equal(['idle', 'Play']);
    expect([clock.timers.size, events.over.length, localStorage.length]).to.deep.equal([0, 0, 0]);
  });

  it('asks about Quit and Restart once a card has been turned, and stops the timer meanwhile', async () => {
    const { game, start, turn, advance, choose, dialog, faceUp, shownTime, events } = await mountMatchUp();
    await start();
    await choose('Pause', 'Restart', 'Quit');
    expect([game.state, events.start.length]).to.deep.equal(['idle', 2]);
    await start();
    await turn(0);
    await choose('Quit');
    expect([dialog().heading, nameOf(focused())]).to.deep.equal(['Quit this game?', 'Keep playing']);
    await expectAccessible(game);
    await advance(5000);
    await choose('Keep playing');
    expect([game.state, shownTime(), faceUp().length]).to.deep.equal(['playing', '0:00', 1]);
    await choose('Pause', 'Restart');
    expect(dialog().heading).to.equal('Restart this game?');
    await press('Escape');
    expect([game.state, events.start.length]).to.deep.equal(['paused', 3]);
  });

  it('says why a game is unranked', async () => {
    const { game, advance } = await mountGame('<match-up-game></match-up-game>');
    const note = () => deep(game, '[part=mode]')?.textContent;
    game.start();
    await settled();
    expect(note()).to.equal(undefined);
    game.addEventListener('pairs-start', (event) => event.respondWith(new Promise(() => {})));
    game.start();
    await advance(20_000);
    expect(note()).to.equal('Unranked: no answer from the arcade');
    game.seed = 'dare';
    game.start();
    await settled();
    expect(note()).to.equal('Unranked: the deal is fixed');
  });

  it('pauses and hides the cards for help, and when the tab is hidden', async () => {
    const { game, start, choose, cards } = await mountMatchUp();
    await start();
    game.focus();
    await choose('Help', 'Back');
    expect([game.state, nameOf(focused())]).to.deep.equal(['paused', 'Resume']);
    await choose('Resume');
    await setTabHidden(true);
    expect([game.state, cards()[0].checkVisibility()]).to.deep.equal(['paused', false]);
  });

  it('plays on when sound is blocked, and remembers being muted', async () => {
    let tries = 0;
    replace(window, 'AudioContext', {
      value: function () {
        throw new Error(`Blocked ${++tries} times.`);
      },
    });
    const { game, finishIn, choose } = await mountMatchUp();
    await finishIn(100);
    expect([game.state, tries]).to.deep.equal(['over', 12]);
    await choose('Menu', 'Mute');
    await (await mountMatchUp()).finishIn(100);
    expect(tries).to.equal(12);
  });

  it('plays on a bare page, right to left in 320 px', async () => {
    const box = await mount(
      '<div dir="rtl" style="width: 320px"><match-up-game difficulty="hard"></match-up-game></div>',
    );
    const game = box.firstElementChild;
    const expectInside = () => {
      const { left, right } = box.getBoundingClientRect();
      for (const part of deepAll(deep(game, '.panel'), 'button, h2, dd, .parade')) {
        const edges = part.getBoundingClientRect();
        expect([edges.left >= left, edges.right <= right], part.outerHTML).to.deep.equal([true, true]);
      }
    };
    expectInside();
    await click(button(game, 'Play'));
    await press('Enter', 'ArrowLeft', 'Space');
    expect(nameOf(focused())).to.match(/^Card 2, \w+ the \w+$/);
    expect(textOf(game)).to.contain('0/12');
    expectInside();
    await expectAccessible(game);
  });

  it('replays a recording with no menus, dialogs, input or storage', async () => {
    const played = await mountMatchUp();
    await played.finishIn(4000);
    played.game.remove();
    localStorage.clear();
    const { game, turn, faceUp, advance, shownTime, events } = await mountMatchUp();
    game.recording = played.events.over[0].detail;
    await customElements.whenDefined('pairs-playback');
    await settled();
    await turn(played.pairedUp()[5]);
    expect(faceUp().length).to.be.below(2);
    deep(game, 'pairs-playback').play();
    await advance(10_000);
    expect([game.state, shownTime()]).to.deep.equal(['over', '0:04.00']);
    expect(deepAll(deep(game, '.stage'), 'button, dialog')).to.have.length(0);
    expect([localStorage.length, events.move.length]).to.deep.equal([0, 0]);
  });

  for (const [attributes, message] of [
    ['difficulty="brutal"', 'easy, medium or hard'],
    ['sprites="/one.png"', 'must contain {id}'],
  ]) {
    it(`explains what is wrong with ${attributes}`, async () => {
      expect(textOf((await mountMatchUp(attributes)).game)).to.contain(message);
    });
  }
});
