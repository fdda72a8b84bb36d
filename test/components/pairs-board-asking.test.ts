import { expect } from 'chai';
import { sets, startBoard } from './pairs-table.js';
import { deep, expectAccessible, focused, nameOf, press } from './support.js';

const [[a1, a2], [b1]] = sets();
const question = (board) => deep(board, 'pairs-dialog')?.heading;

describe('<pairs-board> before it drops a game', () => {
  for (const [moment, cards] of [
    ['with a card up', [a1]],
    ['after a miss', [a1, b1]],
    ['after a set', [a1, a2]],
  ]) {
    it(`asks before ending ${moment}, and the clock waits`, async () => {
      const { board, turn, push, advance, counter, events } = await startBoard();
      await turn(...cards);
      await push('End game');
      await advance(100_000);
      expect([question(board), board.state, events.over]).to.deep.equal(['End this game?', 'paused', []]);
      await push('Keep playing');
      expect([question(board), board.state, counter('Time')]).to.deep.equal([undefined, 'playing', '1:00']);
      await push('End game');
      await push('Yes, end it');
      expect([board.state, events.over.map(({ ranked }) => ranked)]).to.deep.equal(['over', [true]]);
    });
  }

  it('ends at one press on a level with no move yet, and between levels', async () => {
    const { board, push, clearLevel } = await startBoard();
    const toLevelTwo = () => clearLevel().then(() => push('Next level'));
    for (const reach of [() => {}, clearLevel, toLevelTwo]) {
      await reach();
      await push('End game');
      expect(board.state).to.equal('over');
      await push('Play Again');
      expect([question(board), board.state]).to.deep.equal([undefined, 'playing']);
    }
  });

  it('restarts at one press only while there is nothing to lose', async () => {
    const { board, push, clearLevel, counter, events } = await startBoard();
    await push('Pause');
    await push('Restart');
    expect([board.state, events.start.length]).to.deep.equal(['playing', 2]);
    await clearLevel();
    for (const name of ['Next level', 'Pause', 'Restart']) await push(name);
    expect(question(board)).to.equal('Restart?');
    await expectAccessible(board);
    await push('Close');
    expect([board.state, counter('Total'), events.start.length]).to.deep.equal(['paused', '600', 2]);
    await push('Restart');
    await push('Yes, restart');
    expect([board.state, counter('Total'), events.start.length]).to.deep.equal(['playing', '0', 3]);
  });

  it('is answered by keyboard, with the safe answer first', async () => {
    const { board, cards } = await startBoard();
    board.focus();
    await press('Enter', 'Tab', 'Tab', 'Enter');
    expect(nameOf(focused())).to.equal('Keep playing');
    await press('Escape');
    expect([board.state, focused() === cards()[0]]).to.deep.equal(['playing', true]);
    await press('Tab', 'Tab', 'Enter', 'Tab', 'Enter');
    expect(focused().textContent).to.include('Game over');
  });
});
