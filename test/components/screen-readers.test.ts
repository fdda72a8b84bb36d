// What test/orca relies on, pinned without Orca.
import { expect } from 'chai';
import '../../components/games/chameleon/define.js';
import '../../components/games/recall/define.js';
import '../../components/games/match-up/define.js';
import { briefFace } from '../../components/games/pairs/commentary.js';
import { BOARD_ENGLISH } from '../../components/games/pairs/phrases.js';
import { FACE_ENGLISH } from '../../components/kit/index.js';
import { deal } from '../../components/rules/pairs/deal.js';
import { LEVELS } from '../../components/rules/pairs/levels.js';
import { mountCrash } from './crash-support.js';
import { mountBoard, sets, startBoard } from './pairs-table.js';
import { mountSimon } from './simon-support.js';
import {
  announced,
  button,
  deep,
  expectAccessible,
  focused,
  mountGame,
  nameOf,
  press,
  settled,
} from './support.js';

const key = (name, code = name) =>
  focused().dispatchEvent(
    new KeyboardEvent('keydown', { key: name, code, bubbles: true, composed: true, cancelable: true }),
  );

/** Presses a button as a key would, and stops while the focus is on its way. */
async function setOff(game, name) {
  const control = button(game, name);
  control.focus();
  key('Shift');
  control.click();
  await new Promise((resolve) => deep(game, '.focus-detour').addEventListener('focus', resolve));
  // The game goes on from there in the same task.
  await Promise.resolve();
}

describe('keys, under a screen reader', () => {
  for (const tag of [
    'pairs-board',
    'match-up-game',
    'simon-game',
    'chameleon-game',
    'crash-game',
    'recall-game',
  ]) {
    it(`reach <${tag}>, which plays in a named toolbar`, async () => {
      const { game } = await mountGame(`<${tag} seed="a"></${tag}>`);
      game.start();
      await settled();
      game.focus();
      let path;
      game.addEventListener('keydown', (event) => (path = event.composedPath()));
      key('Shift');
      expect(path.find((node) => node.matches?.('[role=toolbar]')).getAttribute('aria-label')).to.match(/\w/);
      await expectAccessible(game);
    });
  }
});

describe('the focus, when what had it goes', () => {
  it('stops over, and its ring is at once where it is going', async () => {
    const { board, cards } = await mountBoard('seed="a"');
    await setOff(board, 'Start the game');
    expect(getComputedStyle(cards()[0]).outlineStyle).to.equal('solid');
    await settled();
    expect([focused(), deep(board, '[data-arriving]')]).to.deep.equal([cards()[0], undefined]);
  });

  for (const [name, arrivesAt, turned] of [
    ['ArrowRight', 1, []],
    [' ', 0, [0]],
  ]) {
    it(`takes a quick "${name}" with it`, async () => {
      const { board, cards, faceUp } = await mountBoard('seed="a"');
      await setOff(board, 'Start the game');
      key(name);
      expect(focused()).to.equal(cards()[arrivesAt]);
      await settled();
      expect(faceUp()).to.deep.equal(turned);
    });
  }

  it('stays where the player has put it meanwhile', async () => {
    const { board } = await mountBoard('seed="a"');
    const outside = board.parentElement.appendChild(document.createElement('input'));
    await setOff(board, 'Start the game');
    outside.focus();
    await settled();
    expect(focused()).to.equal(outside);
  });
});

describe('announcements', () => {
  it('tell each face of a table from the others in few words', () => {
    const say = (phrase, values = {}) =>
      ({ ...FACE_ENGLISH, ...BOARD_ENGLISH })[phrase].replace(/{(\w+)}/g, (_, name) => values[name]);
    const words = Array.from({ length: 200 }, (_, seed) => {
      const { faces } = deal(String(seed), LEVELS[5]);
      const names = faces.map((face) => briefFace(face, faces, say));
      expect(new Set(names).size).to.equal(faces.length);
      return names.join(' ').split(' ').length / names.length;
    });
    expect(words.reduce((sum, count) => sum + count) / words.length).to.be.below(2.5);
  });

  it('are not repeated by what takes the focus when Pairs ends', async () => {
    const { board, turn, advance } = await startBoard();
    await turn(...sets()[0]);
    board.focus();
    await advance(60_000);
    expect([announced(board), nameOf(focused())]).to.deep.equal(['Time’s up 200 points', 'Results']);
  });

  it('are not left behind a dialog, to be said when it closes', async () => {
    const { game, tap, lose } = await mountSimon();
    await tap('Play');
    await lose();
    expect([focused().localName, nameOf(focused()), announced(game)]).to.deep.equal([
      'dialog',
      'Game over',
      '',
    ]);
    await press('Escape');
    expect(announced(game)).to.equal('');
  });

  it('give a fast sequence of Simon in one breath, and the rest of it after a pause', async () => {
    const { game, tap, repeat, advance } = await mountSimon();
    await tap('Play');
    await repeat(4);
    await advance(2000);
    await advance(1400);
    expect(announced(game)).to.equal('Red Green Green Blue Blue');
    await tap('Menu', 'Close');
    expect(announced(game)).to.equal('Green Blue Blue');
  });

  it('give the result of Crash! again after a late jump, whose key has cut it short', async () => {
    const { game, advance } = await mountCrash();
    await press('Space');
    await advance(2000);
    const first = deep(game, '.announcer').firstChild;
    await press('o');
    expect([first.isConnected, announced(game)]).to.deep.equal([false, first.data.trim()]);
    expect(announced(game)).to.contain('Game over');
  });

  it('give the top five of Crash! once, unless a refresh changes them', async () => {
    const { game } = await mountCrash();
    let answer;
    game.addEventListener('pairs-leaderboard', (event) => event.respondWith(answer.promise));
    const refresh = async (score) => {
      answer = Promise.withResolvers();
      await press('l');
      const before = deep(game, '.announcer').firstChild;
      answer.resolve([{ rank: 1, name: 'Ada', score }]);
      await new Promise((resolve) => setTimeout(resolve));
      const after = deep(game, '.announcer').firstChild;
      return after === before ? 'nothing new' : after.data.trim();
    };
    expect([await refresh(3), await refresh(3), await refresh(4)]).to.deep.equal([
      '1: Ada, 3.',
      'nothing new',
      '1: Ada, 4.',
    ]);
  });
});
