// The ways in which memory games are known to break.
import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { mountBoard, sets, startBoard } from './pairs-table.js';
import {
  afterTest,
  announced,
  button,
  focused,
  deepAll,
  hold,
  isChrome,
  replace,
  setTabHidden,
  settled,
} from './support.js';

const [[a1, a2], [b1]] = sets();

function watchAudio(changes = {}) {
  const contexts = [];
  class Watched extends AudioContext {
    constructor() {
      super();
      contexts.push(Object.defineProperties(this, changes));
    }
    close() {
      this.wasClosed = true;
      return super.close();
    }
  }
  replace(window, 'AudioContext', { value: Watched });
  return contexts;
}

describe('<pairs-board> under strain', () => {
  it('keeps count when six cards are clicked 10 ms apart', async () => {
    const { board, turn, advance, faceUp, counter, cards } = await startBoard();
    for (const card of [0, 1, 2, 3, 4, 5]) {
      await turn(card);
      await advance(10);
      expect(faceUp().length).to.be.at.most(2);
    }
    expect(counter('Attempts')).to.equal('3');
    await turn(
      ...sets()
        .flat()
        .filter((card) => !cards()[card].ariaLabel.endsWith('matched')),
    );
    expect(board.state).to.equal('level-clear');
  });

  it('takes a double click or a held Enter as one card', async () => {
    const { cards, faceUp, counter } = await startBoard();
    const doubleClick = (card) =>
      [1, 2].forEach((detail) =>
        card.dispatchEvent(new MouseEvent('click', { detail, bubbles: true, composed: true })),
      );
    doubleClick(cards()[a1]);
    await settled();
    expect([faceUp(), counter('Attempts')]).to.deep.equal([[a1], '0']);
    doubleClick(cards()[b1]);
    await settled();
    expect([faceUp().length, counter('Attempts')]).to.deep.equal([2, '1']);
    cards()[a2].focus();
    await hold('Enter');
    expect([faceUp(), counter('Attempts')]).to.deep.equal([[a2], '1']);
  });

  for (const [moment, cards] of [
    ['with a card up', [a1]],
    ['during a turn-back', [a1, b1]],
  ]) {
    it(`restarts cleanly ${moment}`, async () => {
      const { turn, push, advance, faceUp, counter, clock } = await startBoard();
      await advance(5500);
      await turn(...cards);
      await push('Pause');
      await push('Restart');
      await push('Yes, restart');
      expect([faceUp(), counter('Attempts'), clock.timers.size]).to.deep.equal([[], '0', 1]);
      await turn(a2);
      await advance(2000);
      expect([faceUp(), counter('Time')]).to.deep.equal([[a2], '0:58']);
    });
  }

  it('ends exactly once when time runs out, even if its timer is late', async () => {
    const { advance, turn, counter, events, clock, board } = await startBoard();
    await advance(50_000);
    expect(announced(board)).to.equal('10 seconds left.');
    await advance(9999);
    expect(counter('Time')).to.equal('0:01');
    clock.time += 5000;
    await turn(a1);
    await advance(100_000);
    expect(events.over.map(({ detail }) => detail.moves)).to.deep.equal([[{ t: 60_000, type: 'timeout' }]]);
  });

  it('tells a screen reader of faces, misses, matches and endings, and nothing of hidden cards', async () => {
    const { board, turn, advance, push } = await startBoard();
    await turn(a1);
    expect(announced(board)).to.match(/^\w+(, [\w ]+)*\.$/);
    await turn(b1);
    expect(announced(board)).to.match(/^No match\. \w+(, [\w ]+)*\.$/);
    await advance(1000);
    const markup = deepAll(board, 'pairs-card').map((card) =>
      (card.outerHTML + card.shadowRoot.innerHTML).replace(/<!--.*?-->|Card \d| tabindex="-1"/g, ''),
    );
    expect(new Set(markup).size).to.equal(1);
    await turn(a1, a2);
    expect(announced(board)).to.equal('Match! 180 points.');
    await push('End game');
    await push('Yes, end it');
    expect(announced(board)).to.equal('Game over 180 points');
  });

  if (isChrome) {
    it('does not move when motion is reduced', async () => {
      await emulateMedia({ reducedMotion: 'reduce' });
      afterTest(() => emulateMedia({ reducedMotion: 'no-preference' }));
      const { board, turn, clearLevel } = await startBoard();
      await turn(a1, b1);
      await clearLevel();
      expect([board.state, deepAll(board, '*').flatMap((element) => element.getAnimations())]).to.deep.equal([
        'level-clear',
        [],
      ]);
    });
  }

  it('plays on when sound is suspended, and tries again at each tap', async () => {
    let tries = 0;
    watchAudio({
      state: { value: 'suspended' },
      resume: { value: () => Promise.reject(new Error(`Refusal ${++tries}`)) },
    });
    const { turn, counter } = await startBoard();
    const before = tries;
    await turn(a1, a2);
    expect([tries - before, counter('Total')]).to.deep.equal([2, '200']);
  });

  const throwing = () => {
    throw new DOMException('Denied', 'SecurityError');
  };
  for (const [what, getItem] of [
    ['throws', throwing],
    ['holds rubbish', () => '{"version":1,"value":{"muted":7,"pairs-level-1":[]}}'],
  ]) {
    it(`starts with defaults when storage ${what}`, async () => {
      replace(Storage.prototype, 'getItem', { value: getItem });
      replace(Storage.prototype, 'setItem', { value: throwing });
      const { board, clearLevel, counter } = await startBoard();
      await clearLevel();
      expect([board.settings, counter('Total'), counter('Level best')]).to.deep.equal([
        { muted: false },
        '600',
        '–',
      ]);
    });
  }

  it('takes no second click of a double click as a press of what has appeared under it', async () => {
    const { board, push } = await startBoard();
    await push('End game');
    button(board, 'Play Again').dispatchEvent(
      new MouseEvent('click', { detail: 2, bubbles: true, composed: true }),
    );
    expect(board.state).to.equal('over');
  });

  it('does not run behind the help, even when it begins there', async () => {
    const { board, push, clock } = await mountBoard();
    button(board, 'Start the game').click();
    await push('How to play');
    expect([board.state, clock.timers.size]).to.deep.equal(['paused', 0]);
  });

  it('falls silent in a hidden tab between levels', async () => {
    const contexts = watchAudio();
    await (await startBoard()).clearLevel();
    await setTabHidden(true);
    expect(contexts.map(({ wasClosed }) => wasClosed)).to.deep.equal([true]);
  });

  it("takes the focus back from the page's own button when a game starts", async () => {
    const { board, push, cards } = await startBoard();
    await push('End game');
    board.innerHTML = '<button slot="actions">Mine</button>';
    board.firstChild.focus();
    await push('Play Again');
    expect(focused()).to.equal(cards()[0]);
  });
});
