import { expect } from 'chai';
import { mountBoard, SEED, sets, startBoard } from './pairs-table.js';
import { button, deep, expectAccessible, focused, nameOf, press, settled, textOf } from './support.js';

const [[a1, a2], [b1, b2], [c1, c2]] = sets();
const [GREY, GOLD] = ['rgb(92, 92, 92)', 'rgb(255, 215, 0)'];

describe('<pairs-board>', () => {
  it('is a grey div with a 5px shadow, whose start button starts it and disappears', async () => {
    const { board, push, cards, counter, panelColour } = await mountBoard();
    expect(getComputedStyle(deep(board, 'div[part=panel]')).boxShadow).to.include('5px');
    expect([board.getAttribute('state'), panelColour()]).to.deep.equal(['idle', GREY]);
    await push('Start the game');
    expect(button(board, 'Start the game')).to.equal(undefined);
    expect(['state', 'level', 'set-size'].map((name) => board.getAttribute(name))).to.deep.equal([
      'playing',
      '1',
      '2',
    ]);
    expect(cards().map(nameOf)).to.deep.equal(
      [1, 2, 3, 4, 5, 6].map((number) => `Card ${number}, face down`),
    );
    const labels = ['Level', 'Cards to a set', 'Level points', 'Total', 'Attempts', 'Misses left', 'Time'];
    expect(labels.map(counter)).to.deep.equal(['1', '2', '0', '0', '0', '6', '1:00']);
  });

  it('turns a miss back after a second, or at once for the next card', async () => {
    const { turn, advance, faceUp } = await startBoard();
    await turn(a1, b1);
    await advance(999);
    expect(faceUp()).to.have.members([a1, b1]);
    await advance(1);
    expect(faceUp()).to.deep.equal([]);
    await turn(a1, b1, c1);
    expect(faceUp()).to.deep.equal([c1]);
  });

  it('scores a set, keeps it up, and stops the clock between levels', async () => {
    const { board, turn, advance, push, counter, cards } = await startBoard();
    await turn(a1, b1);
    await advance(2000);
    await turn(a1, a2);
    expect(nameOf(cards()[a1])).to.match(/^Card \d, \w+ face with .+, matched$/);
    expect(['Level points', 'Attempts', 'Misses left', 'Time'].map(counter)).to.deep.equal([
      '175',
      '2',
      '5',
      '0:58',
    ]);
    await turn(b1, b2, c1, c2);
    await advance(600_000);
    expect(board.state).to.equal('level-clear');
    await push('Next level');
    expect(['Level', 'Level points', 'Total', 'Time'].map(counter)).to.deep.equal(['2', '0', '575', '1:30']);
  });

  it('turns gold the moment that the previous best is passed, until the next level', async () => {
    const { board, turn, push, panelColour } = await mountBoard();
    board.bests = { 'pairs-level-1': 200 };
    await push('Start the game');
    await turn(a1, a2);
    expect(panelColour()).to.equal(GREY);
    await turn(b1, b2);
    expect([panelColour(), textOf(board).includes('New best!')]).to.deep.equal([GOLD, true]);
    await expectAccessible(board);
    await turn(c1, c2);
    expect(panelColour()).to.equal(GOLD);
    await push('Next level');
    expect(panelColour()).to.equal(GREY);
  });

  it("has no gold without a previous best, and takes the higher of the page's and this player's", async () => {
    const { board, turn, push, clearLevel, panelColour } = await startBoard('player-id="Ada"');
    const replay = async (playerId, best, ...misses) => {
      await push('End game');
      Object.assign(board, { playerId, bests: { 'pairs-level-1': best } });
      await push('Play Again');
      await turn(...misses);
      await clearLevel();
      return panelColour();
    };
    await turn(a1, b1, a1, b1);
    await clearLevel();
    expect(panelColour()).to.equal(GREY);
    expect(await replay('Ada', 100, a1, b1, a1, b1)).to.equal(GREY);
    expect(await replay('Ada', 100, a1, b1)).to.equal(GOLD);
    expect(await replay('Max', 0)).to.equal(GREY);
    expect(await replay('Ada', 600)).to.equal(GREY);
  });

  it('keeps bests by player id, and opens those kept by a name that is now the id', async () => {
    const byName = 'pairs-arcade:pairs:bests:["Ada",{},""]';
    localStorage.setItem(byName, '{"version": 1, "value": {"pairs-level-1": 540}}');
    const { board, push, clearLevel, counter } = await startBoard('player-id="7"');
    const bestOf = async (playerId) => {
      await push('End game');
      board.playerId = playerId;
      await push('Play Again');
      return counter('Level best');
    };
    await clearLevel();
    expect([await bestOf('7'), await bestOf('8'), await bestOf('Ada')]).to.deep.equal(['600', '–', '540']);
    await clearLevel();
    expect(await bestOf('Ada')).to.equal('600');
    expect(Object.keys(localStorage)).to.include('pairs-arcade:player:7:pairs:bests:["",{},""]');
  });

  it('shows level times that add up to the total', async () => {
    const { board, push, advance, clearLevel } = await startBoard();
    for (const next of ['Next level', 'Next level', 'Next level', 'End game']) {
      await advance(29_800);
      await clearLevel();
      await push(next);
    }
    expect(textOf(deep(board, 'score-table')).match(/\d:\d\d/g)).to.deep.equal([
      '0:29',
      '0:30',
      '0:30',
      '0:30',
      '1:59',
    ]);
  });

  it('offers practice on a fixed deal, unless told not to', async () => {
    const { board, push } = await mountBoard('seed="mine"');
    await push('Practice');
    expect(textOf(board)).to.include('Practice: unranked, no limits');
    expect(button((await mountBoard('seed="mine" no-practice')).board, 'Practice')).to.equal(undefined);
  });

  it('ends on too many misses, with the results and a recording', async () => {
    const { board, turn, advance, events } = await startBoard();
    await advance(1500);
    await turn(c1, c2, ...Array(6).fill([a1, b1]).flat());
    expect(textOf(board)).to.include('Out of misses').and.include('Total 193 7 0:01');
    const [{ detail, ranked, outcome }] = events.over;
    expect({ ...detail, moves: detail.moves[0] }).to.deep.equal({
      version: 1,
      game: 'pairs',
      rules: 1,
      options: {},
      seed: SEED,
      moves: { t: 1500, type: 'flip', value: c1 },
    });
    expect([ranked, outcome.score]).to.deep.equal([true, 193]);
  });

  it('has a practice mode with no limits, which is unranked', async () => {
    const { board, push, turn, advance, events } = await mountBoard();
    await push('Practice');
    await turn(...Array(10).fill([a1, b1]).flat());
    await advance(100_000);
    expect([board.state, textOf(board).includes('unranked')]).to.deep.equal(['playing', true]);
    await push('End game');
    await push('Yes, end it');
    expect([events.start[0].detail.ranked, events.over[0].ranked]).to.deep.equal([false, false]);
    expect(events.over[0].reason).to.equal('practice has no limits');
  });

  it('deals from its seed attribute, unranked', async () => {
    const { board, push, events } = await startBoard('seed="mine"');
    expect(textOf(board)).to.include('Unranked: the deal is fixed');
    await push('End game');
    expect([events.over[0].detail.seed, events.over[0].ranked]).to.deep.equal(['mine', false]);
  });

  it('hides the cards and stops the clock while paused, or while the help is open', async () => {
    const { board, push, advance, cards, counter } = await startBoard();
    for (const [open, close] of [['Pause'], ['How to play', 'Close']]) {
      await push(open);
      await advance(100_000);
      expect([board.state, cards().some((card) => card.checkVisibility())]).to.deep.equal(['paused', false]);
      await expectAccessible(board);
      if (close) await push(close);
      await push('Resume');
      expect([board.state, counter('Time')]).to.deep.equal(['playing', '1:00']);
    }
  });

  it('remembers the mute', async () => {
    const { push, events } = await mountBoard();
    await push('Mute');
    expect(events.settings[0].detail).to.deep.equal({ muted: true });
    expect(button((await mountBoard()).board, 'Unmute')).to.not.equal(undefined);
  });

  it('plays by keyboard, and never loses the focus', async () => {
    const { board, cards, faceUp, turn } = await mountBoard();
    board.focus();
    await press('Enter', 'ArrowRight', 'ArrowDown', 'Space');
    expect(faceUp()).to.deep.equal([4]);
    await press('Tab', 'Enter');
    expect(nameOf(focused())).to.equal('Resume');
    await press('Space');
    expect(focused()).to.equal(cards()[4]);
    await turn(
      ...sets()
        .sort((one, other) => other.includes(4) - one.includes(4))
        .flat(),
    );
    expect(nameOf(focused())).to.equal('Next level');
    await press('Enter', 'Tab', 'Tab', 'Enter');
    expect(focused().textContent).to.include('Game over');
  });

  it('has nothing for axe to find in any state', async () => {
    const { board, push, turn, clearLevel } = await mountBoard();
    for (const step of [
      settled,
      () => push('Start the game'),
      () => turn(a1, b1),
      clearLevel,
      () => push('End game'),
    ]) {
      await step();
      await expectAccessible(board);
    }
    expect(board.state).to.equal('over');
  });
});
