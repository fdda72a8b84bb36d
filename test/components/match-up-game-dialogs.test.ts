import { expect } from 'chai';
import { mountMatchUp, rowsOf } from './match-up-support.js';
import {
  button,
  click,
  deep,
  deepAll,
  expectAccessible,
  focused,
  nameOf,
  press,
  replace,
  textOf,
} from './support.js';

describe('the menu of <match-up-game>', () => {
  for (const name of ['Play', 'Help', 'Leaderboard']) {
    it(`opens ${name} as a dialog that Close, Back and Escape all leave`, async () => {
      const { game, dialog } = await mountMatchUp();
      for (const way of ['Close', 'Back', 'Escape']) {
        await click(button(game, name));
        expect([dialog().heading, deep(game, 'dialog').open]).to.deep.equal([name, true]);
        await (way === 'Escape' ? press(way) : click(button(game, way)));
        expect([Boolean(dialog()), nameOf(focused())]).to.deep.equal([false, name]);
      }
    });
  }

  it('goes back from My Times to the leaderboard, and says when there are no times', async () => {
    const { game, dialog, choose } = await mountMatchUp();
    await choose('Leaderboard', 'My Times');
    expect(textOf(dialog())).to.contain('You have no times yet.');
    await expectAccessible(game);
    await choose('Back');
    expect(dialog().heading).to.equal('Leaderboard');
    await choose('My Times', 'Close');
    expect(Boolean(dialog())).to.equal(false);
  });

  it('goes straight to a challenge’s deal, and does not rank it', async () => {
    const { game, choose, cards, turn, pairedUp, dialog } = await mountMatchUp(
      'seed="dare" difficulty="medium"',
    );
    await choose('Play');
    expect(cards()).to.have.length(20);
    await turn(...pairedUp());
    expect(textOf(dialog())).to.contain('A fixed deal is not ranked.');
    expect([deepAll(game, 'input').length, localStorage.length]).to.deep.equal([0, 0]);
  });

  it('shows the latest board that it asked the page for, and offers a retry', async () => {
    const { game, choose, dialog, answered } = await mountMatchUp('player-id="Ada"');
    const requests = [];
    game.addEventListener('pairs-leaderboard', (event) =>
      event.respondWith(
        new Promise((resolve, reject) => requests.push({ ...event.detail, resolve, reject })),
      ),
    );
    game.focus();
    await choose('Leaderboard');
    expect(textOf(dialog())).to.contain('Loading…');
    await press('ArrowRight');
    requests[1].reject(new Error('Offline'));
    requests[0].resolve([{ rank: 1, name: 'Late', score: 1 }]);
    await answered();
    expect(textOf(dialog())).to.contain('cannot be reached').and.not.contain('Late');
    await click(button(game, 'Try again'));
    requests[2].resolve([{ rank: 1, name: 'Ada', score: 61_230, isOwn: true }]);
    await answered();
    expect(requests.map(({ board }) => board)).to.deep.equal([
      'match-up-easy',
      'match-up-medium',
      'match-up-medium',
    ]);
    expect(rowsOf(game)).to.deep.equal([['1', 'Ada You', '1:01.23']]);
    expect(dialog().contains(game.shadowRoot.activeElement)).to.equal(true);
    await expectAccessible(game);
  });

  it('takes every word from its wording', async () => {
    const { game, choose, finishIn } = await mountMatchUp();
    game.wording = Object.fromEntries(
      Object.keys(game.phrases.english).map((key, index) => [key, `№${index}`]),
    );
    const expectNoEnglish = () => {
      const labels = deepAll(game, '[aria-label]').map(({ ariaLabel }) => ariaLabel);
      expect([textOf(game), ...labels].join()).not.to.match(/[a-z]/i);
    };
    await finishIn(10);
    for (const key of ['leaderboard', 'close', 'menu', 'help', 'back', 'play']) {
      await choose(game.wording[key]);
      expectNoEnglish();
    }
  });
});

describe('the closing dialog of <match-up-game>', () => {
  it('ranks guests by name in this browser, with ties going to the first', async () => {
    const { game, finishIn, saveAs, choose, dialog } = await mountMatchUp();
    for (const [name, time, rank] of [
      ['Ada', 5000, 1],
      ['Bo', 5000, 2],
      ['Cy', 3210, 1],
    ]) {
      await finishIn(time);
      expect(textOf(dialog())).to.contain(`Rank ${rank} in this browser`);
      await saveAs(name);
    }
    await choose('Leaderboard');
    expect(rowsOf(game)).to.deep.equal([
      ['1', 'Cy', '0:03.21'],
      ['2', 'Ada', '0:05.00'],
      ['3', 'Bo', '0:05.00'],
    ]);
    await choose('My Times');
    expect(rowsOf(game).map((row) => row.slice(1).join(' '))).to.deep.equal([
      'Easy 0:03.21 1 Best',
      'Easy 0:05.00 3',
      'Easy 0:05.00 2',
    ]);
  });

  it('gives a held time no rank in My Times, and ranks the next without it', async () => {
    const { game, finishIn, choose, dialog } = await mountMatchUp('player-id="Ada"');
    await finishIn(1000);
    game.heldScores = { 'match-up-easy': [1000] };
    await finishIn(2000);
    expect(textOf(dialog())).to.contain('Rank 1 among your own times');
    await choose('Leaderboard', 'My Times');
    expect(rowsOf(game).map((row) => row.slice(1).join(' '))).to.deep.equal([
      'Easy 0:02.00 1 Best',
      'Easy 0:01.00 Unranked',
    ]);
  });

  it('ranks a guest behind a faster time that was given no name', async () => {
    const { game, finishIn, choose, dialog } = await mountMatchUp();
    await finishIn(1000);
    await finishIn(2000);
    expect(textOf(dialog())).to.contain('Rank 2 in this browser');
    await choose('Leaderboard');
    expect(rowsOf(game).map((row) => row.join(' '))).to.deep.equal(['1 Guest 0:01.00', '2 Guest 0:02.00']);
  });

  it('counts once each time of release 1, which listed only those with a name', async () => {
    const named = { difficulty: 'easy', milliseconds: 900, date: 2 };
    const lists = {
      'ranking:easy': [{ ...named, name: 'Kit' }],
      'times:': [named, { ...named, milliseconds: 500, date: 1 }],
    };
    for (const [name, value] of Object.entries(lists))
      localStorage.setItem(`pairs-arcade:match-up:${name}`, JSON.stringify({ version: 1, value }));
    const { finishIn, dialog } = await mountMatchUp();
    await finishIn(1000);
    expect(textOf(dialog())).to.contain('Rank 3 in this browser');
  });

  it('keeps a name that is typed and not saved, and offers it for the next game', async () => {
    const first = await mountMatchUp();
    await first.finishIn(1000);
    first.typeName('Ada');
    first.game.remove();
    const { game, finishIn, nameField, typeName, choose, dialog } = await mountMatchUp();
    await finishIn(2000);
    expect(nameField().value).to.equal('Ada');
    expect(textOf(dialog())).to.contain('Not Ada? Type your own name.');
    await finishIn(3000);
    typeName('Bo');
    await choose('Leaderboard');
    expect(rowsOf(game).map(([, name]) => name)).to.deep.equal(['Ada', 'Ada', 'Bo']);
  });

  it('lists a time under the last good name, and not the start of a refused one', async () => {
    const { game, finishIn, choose, dialog, typeName } = await mountMatchUp();
    const typeByLetter = (name) => [...name].forEach((_, last) => typeName(name.slice(0, last + 1)));
    for (const [time, name] of [
      [1000, "O'Brien"],
      [2000, 'Ada'],
      [3000, "O'Brien"],
      [4000, 'Wolfeschlegelsteinhausen'],
    ]) {
      await finishIn(time);
      typeByLetter(name);
    }
    await choose('Leaderboard');
    expect(dialog().heading).to.equal('Leaderboard');
    expect(rowsOf(game).map(([, name]) => name)).to.deep.equal(['Guest', 'Ada', 'Ada', 'Ada']);
  });

  it('keeps times under the player’s id, and the ranked list for the browser', async () => {
    const { game, finishIn, dialog } = await mountMatchUp('player-id="7"');
    await finishIn(1000);
    await finishIn(2000);
    expect(textOf(dialog())).to.contain('Rank 2 among your own times');
    game.playerId = 'guest';
    await finishIn(3000);
    expect(Object.keys(localStorage)).to.have.members([
      'pairs-arcade:player:7:match-up:times:',
      'pairs-arcade:player:guest:match-up:times:',
      'pairs-arcade:match-up:ranking:easy',
    ]);
  });

  it('counts the account’s bests among a player’s times, each once', async () => {
    const { game, finishIn, choose, dialog } = await mountMatchUp('player-id="Ada"');
    const listed = () => rowsOf(game).map((row) => row.slice(1).join(' '));
    game.bests = { 'match-up-easy': 1500 };
    await finishIn(2000);
    expect(textOf(dialog())).to.contain('Rank 2 among your own times');
    await choose('Leaderboard', 'My Times');
    expect(listed()).to.deep.equal(['Easy 0:02.00 2', 'Easy 0:01.50 1 Best']);
    await expectAccessible(game);
    await finishIn(1000);
    game.bests = { 'match-up-easy': 1000 };
    await choose('Leaderboard', 'My Times');
    expect(listed()).to.deep.equal(['Easy 0:01.00 1 Best', 'Easy 0:02.00 2']);
  });

  it('refuses a bad name, and saves a typed one once', async () => {
    const { game, finishIn, saveAs, choose, dialog, events } = await mountMatchUp();
    await finishIn(1000);
    for (const [name, message] of [
      ['<b>', 'leave out symbols'],
      ['x'.repeat(21), 'too long'],
      ['', 'enter a name'],
    ]) {
      await saveAs(name);
      expect(textOf(dialog())).to.contain(message);
    }
    await expectAccessible(game);
    deep(game, 'form input').focus();
    await press('A', 'Space', 'b', 'Enter', 'Enter');
    expect(textOf(dialog())).to.contain('Saved as A b.');
    expect(dialog().contains(focused())).to.equal(true);
    await choose('Close', 'Result');
    expect(deepAll(game, 'input')).to.have.length(0);
    await choose('Leaderboard');
    expect([rowsOf(game).length, events.move.length]).to.deep.equal([1, 12]);
  });

  it('gives a registered player the page’s actions, and keeps their times apart', async () => {
    const { game, finishIn, choose, dialog } = await mountMatchUp(
      'player-id="Ada"',
      '<button slot="actions">Submit</button>',
    );
    await finishIn(1000);
    await finishIn(2000);
    expect(textOf(dialog())).to.contain('0:02.00').and.contain('Rank 2 among your own times');
    expect([Boolean(button(game, 'Submit')), deepAll(game, 'input').length]).to.deep.equal([true, 0]);
    game.playerId = 'Bo';
    await choose('Menu');
    await choose('Leaderboard', 'My Times');
    expect(rowsOf(game)).to.deep.equal([]);
  });

  it('starts the same difficulty from zero on Play Again', async () => {
    const { game, finishIn, choose, shownTime } = await mountMatchUp('difficulty="medium"');
    await finishIn(3000);
    await choose('Play Again');
    expect([shownTime(), nameOf(focused())]).to.deep.equal(['0:00', 'Card 1, face down']);
    expect(textOf(game)).to.contain('0/10');
  });

  it('stays open when the last card is double-clicked', async () => {
    const { game, finishIn } = await mountMatchUp();
    await finishIn(1000);
    const secondClick = { detail: 2, bubbles: true, composed: true };
    deep(game, 'dialog').dispatchEvent(new MouseEvent('mousedown', secondClick));
    button(deep(game, 'pairs-dialog'), 'Play Again').dispatchEvent(new MouseEvent('click', secondClick));
    expect([game.state, deep(game, 'dialog').open]).to.deep.equal(['over', true]);
  });

  it('passes over rubbish in storage', async () => {
    const value = [
      null,
      7,
      { difficulty: 'easy', milliseconds: -1, date: 0 },
      { difficulty: 'easy', milliseconds: 1, date: 0, name: {} },
    ];
    localStorage.setItem('pairs-arcade:match-up:ranking:easy', JSON.stringify({ version: 1, value }));
    localStorage.setItem('pairs-arcade:match-up:times:', '{');
    const { game, finishIn, choose, dialog } = await mountMatchUp();
    await finishIn(1000);
    expect(textOf(dialog())).to.contain('Rank 1 in this browser');
    await choose('Leaderboard', 'My Times');
    expect(rowsOf(game)).to.have.length(1);
  });

  it('says so when storage refuses the time', async () => {
    replace(Storage.prototype, 'setItem', {
      value() {
        throw new Error('Full');
      },
    });
    const { finishIn, saveAs, dialog } = await mountMatchUp();
    await finishIn(1000);
    await saveAs('Ada');
    expect(textOf(dialog())).to.contain('would not keep your time');
  });
});
