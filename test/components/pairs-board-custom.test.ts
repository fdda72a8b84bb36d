import { expect } from 'chai';
import { mountBoard, startBoard } from './pairs-table.js';
import { deep, deepAll, nameOf, press, settled, textOf } from './support.js';

describe("<pairs-board> in a designer's page", () => {
  it('plays a preset deck as one level', async () => {
    const { cards, turn } = await startBoard(
      `deck='["🍎", {"text": "7", "description": "seven"}, {"image": "data:,", "description": "a pear"}]'`,
    );
    const seen = [];
    for (const index of cards().keys()) {
      await turn(index);
      if (cards()[index]) seen.push(nameOf(cards()[index]).split(', ')[1]);
    }
    expect(seen.sort()).to.deep.equal(['a pear', 'a pear', 'seven', 'seven', '🍎', '🍎']);
  });

  it('plays levels of its own', async () => {
    expect((await startBoard('levels="10"')).cards()).to.have.length(10);
    const { board, cards, counter } = await startBoard(
      `levels='[{"cards": 9, "setSize": 3, "seconds": 30}]'`,
    );
    expect([cards().length, board.setSize, counter('Time'), counter('Misses left')]).to.deep.equal([
      9,
      3,
      '0:30',
      'No limit',
    ]);
  });

  for (const [attributes, cause] of [
    [`deck='["a"]'`, 'needs at least 2 faces, but has 1'],
    [`deck='["a", "b"]' levels="10"`, 'it needs 5 faces, but the deck has only 2'],
    [`deck='["a", "a"]'`, 'Face 2 of the deck repeats "a"'],
    [`deck='["a", {"image": "b.png"}]'`, 'Face 2 of the deck needs a description'],
    [`deck='["a", null]'`, 'Face 2 of the deck needs an image or some text'],
    [`deck="[a, b]"`, 'The deck attribute is not valid JSON'],
    [`deck="0"`, 'must be a list'],
    [`levels="[6, 7]"`, 'Level 2: 7 cards do not divide into sets of 2'],
    [`levels='{"cards": 6, "time": 5}'`, '"time" is not one of'],
    [`levels="[]"`, 'at least one level'],
    [`wording="3"`, 'wording must be an object'],
  ]) {
    it(`names the fault in ${attributes}, and recovers`, async () => {
      const { board } = await mountBoard(attributes);
      expect(deep(board, '[role=alert]').textContent).to.include(cause);
      for (const name of ['deck', 'levels', 'wording']) board.removeAttribute(name);
      await settled();
      expect(textOf(board)).to.include('Start the game');
    });
  }

  it('keeps two boards apart: keys reach only the one with the focus', async () => {
    const [first, second] = [await startBoard(), await startBoard()];
    second.board.focus();
    await press('ArrowRight', 'Enter');
    await first.push('Pause');
    expect([first.faceUp(), second.faceUp(), second.board.state]).to.deep.equal([[], [1], 'playing']);
  });

  it("lets the page style the cards' parts", async () => {
    const { board } = await startBoard();
    board.insertAdjacentHTML(
      'afterend',
      '<style>pairs-board::part(card-back) { background: rgb(1, 2, 3) }</style>',
    );
    expect(getComputedStyle(deep(board, '[part=card-back]')).backgroundColor).to.equal('rgb(1, 2, 3)');
  });

  it('has no English left once all its wording is replaced', async () => {
    const { board, push, clearLevel } = await mountBoard();
    const keys = Object.keys(board.phrases.english);
    const code = (key) => `№${keys.indexOf(key)}`;
    board.wording = Object.fromEntries(keys.map((key) => [key, code(key)]));
    for (const step of [
      settled,
      () => push(code('start')),
      clearLevel,
      () => push(code('end')),
      () => push(code('help')),
    ]) {
      await step();
      const labels = deepAll(board, '[aria-label]').map(nameOf);
      expect(`${textOf(board)} ${labels}`).to.not.match(/[a-z]/i);
    }
  });
});
