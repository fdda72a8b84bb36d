// The elements that a page of forms and scores is built from.
import { expect } from 'chai';
import '../../components/elements/pairs-chart/define.js';
import '../../components/elements/pairs-field/define.js';
import '../../components/elements/pairs-leaderboard/define.js';
import '../../components/elements/pairs-progress/define.js';
import '../../components/elements/pairs-tabs/define.js';
import '../../components/elements/pairs-toast/define.js';
import {
  button,
  click,
  deep,
  deepAll,
  expectAccessible,
  focused,
  mount,
  press,
  settled,
  textOf,
} from './support.js';

async function given(markup, properties) {
  const element = Object.assign(await mount(markup), properties);
  await settled();
  return element;
}

function heard(element, type) {
  const details = [];
  element.addEventListener(type, ({ detail }) => details.push(detail));
  return details;
}

describe('bad input', () => {
  for (const [markup, message] of [
    [`<pairs-tabs tabs='[{"id": "a"}]'>`, 'Item 1 of the tabs must be an object with id and label'],
    [`<pairs-toast messages='[{"text": "Hi", "actions": [1]}]'>`, 'Item 1 of the actions'],
    ['<pairs-icon name="constructor">', 'There is no icon "constructor"'],
    ['<pairs-progress value="half">', 'The value must be a number'],
    ['<pairs-progress max="0">', 'The max must be a number above 0'],
    [`<pairs-chart points='[{"label": "May", "value": "3"}]'>`, 'must have a number as its value'],
    ['<pairs-leaderboard rows="[null]">', 'Item 1 of the rows'],
    ['<pairs-leaderboard mine="3">', 'must be an object'],
  ]) {
    it(`is named: ${markup}`, async () => expect(textOf(await mount(markup))).to.contain(message));
  }
});

describe('a parent that shrinks to fit', () => {
  for (const tag of ['pairs-chart', 'pairs-leaderboard', 'pairs-progress', 'score-table']) {
    it(`leaves <${tag}> a width`, async () => {
      const parent = await mount(`<div style="float: left"><${tag}></${tag}></div>`);
      expect(parent.firstChild.offsetWidth).to.be.above(100);
    });
  }
});

describe('<pairs-tabs>', () => {
  for (const [direction, expected] of [
    ['ltr', 'bcac'],
    ['rtl', 'cbac'],
  ]) {
    it(`follows the keys, ${direction}, and shows the chosen panel alone`, async () => {
      const tabs = await given(
        `<pairs-tabs dir="${direction}"><p slot="a">A</p><p slot="c">C</p></pairs-tabs>`,
        {
          tabs: [...'abc'].map((id) => ({ id, label: id })),
        },
      );
      const chosen = heard(tabs, 'pairs-tab');
      await click(button(tabs, 'a'));
      await press('ArrowRight', 'ArrowRight', 'Home', 'End');
      expect([chosen.map(({ id }) => id).join(''), focused().ariaSelected]).to.deep.equal([expected, 'true']);
      expect([...tabs.children].map((panel) => panel.checkVisibility())).to.deep.equal([false, true]);
      await expectAccessible(tabs);
    });
  }
});

describe('<pairs-toast>', () => {
  it('reports its buttons, leaves other messages as they are, and gives the focus back', async () => {
    const undo = { label: 'Undo' };
    const messages = [{ text: 'Saved' }, { text: 'Deleted', actions: [undo], required: true }];
    const toast = await given('<pairs-toast></pairs-toast><input aria-label="Name">', { messages });
    const [actions, dismissed] = [heard(toast, 'pairs-action'), heard(toast, 'pairs-dismiss')];
    const second = deepAll(toast, 'p')[1];
    await expectAccessible(toast);
    toast.nextSibling.focus();
    await click(button(toast, 'Undo'));
    await click(button(toast, 'Dismiss'));
    expect([actions[0].action === undo, dismissed, textOf(toast)]).to.deep.equal([
      true,
      [messages[0]],
      'Deleted Undo',
    ]);
    expect([second.isConnected, focused().localName]).to.deep.equal([true, 'input']);
  });
});

describe('<pairs-field>', () => {
  const descriptions = (input) =>
    input
      .getAttribute('aria-describedby')
      .split(' ')
      .map((id) => document.getElementById(id).textContent.trim());

  it('ties its parts together, and has an error said once each time that it is reported', async () => {
    const field = await mount(
      '<pairs-field><label>Name</label><input><p slot="hint">Short</p></pairs-field>',
    );
    const input = field.control;
    field.report('Taken');
    const line = field.querySelector('[role=alert]');
    expect([input.labels[0].textContent, input.ariaInvalid, focused() === input]).to.deep.equal([
      'Name',
      'true',
      true,
    ]);
    expect(descriptions(input)).to.deep.equal(['Short']);
    field.report('Taken');
    expect(line.textContent).to.equal('\u00a0Taken\u00a0');
    input.blur();
    expect(descriptions(input)).to.deep.equal(['Taken', 'Short']);
    await expectAccessible(field);
    field.error = '';
    await settled();
    expect([line.textContent, input.ariaInvalid, descriptions(input)]).to.deep.equal([
      '',
      'false',
      ['Short'],
    ]);
  });

  it('takes over an error that a server wrote', async () => {
    const field = await mount('<pairs-field><input><p slot="error">Taken</p></pairs-field>');
    expect([field.error, field.control.ariaInvalid, descriptions(field.control)]).to.deep.equal([
      'Taken',
      'true',
      ['Taken'],
    ]);
  });
});

describe('<pairs-chart>', () => {
  for (const [unit, values, name, ticks, best] of [
    ['points', [120, 610, 480], 'Scores: 120, 610, 480', '800 600 400 200 0', 1],
    ['points', [0], 'Scores: 0', '1 0', 0],
    ['milliseconds', [9000, 61_500], 'Scores: 0:09.00, 1:01.50', '1:20 1:00 0:40 0:20 0:00', 0],
  ]) {
    it(`draws and says ${values.join(', ')} ${unit}`, async () => {
      const points = values.map((value, index) => ({ label: `Day ${index}`, value }));
      const chart = await given('<pairs-chart></pairs-chart>', { unit, points });
      expect([deep(chart, '[role=img]').ariaLabel, textOf(deep(chart, '.ticks'))]).to.deep.equal([
        name,
        ticks,
      ]);
      expect(deepAll(chart, 'circle').findIndex((dot) => dot.matches('[part~=best]'))).to.equal(best);
      await click(deep(chart, 'summary'));
      expect(deepAll(chart, 'tbody td').map(textOf).join(', ')).to.equal(name.slice('Scores: '.length));
      await expectAccessible(chart);
    });
  }
});

describe('<pairs-leaderboard>', () => {
  const rows = Array.from({ length: 40 }, (_, index) => ({
    rank: index + 1,
    name: `P${index}`,
    score: 99 - index,
  }));

  for (const [where, mine] of [
    ['on the page', rows[30]],
    ['on another', { rank: 77, name: 'Ada', score: 1 }],
  ]) {
    it(`keeps the reader’s row in sight when it is ${where}`, async () => {
      const board = await given('<pairs-leaderboard total="80"></pairs-leaderboard>', { rows, mine });
      scrollTo(0, 0);
      const [cell, ...others] = deepAll(board, '[aria-current] > :first-child');
      expect([textOf(cell), others]).to.deep.equal([String(mine.rank), []]);
      expect(cell.getBoundingClientRect().bottom).to.be.at.most(innerHeight + 1);
      expect(textOf(deep(board, '[role=status]'))).to.equal(`You are ranked ${mine.rank} of 80`);
    });
  }

  it('says the reader’s rank when it has loaded, and not at each refresh', async () => {
    const board = await given('<pairs-leaderboard loading></pairs-leaderboard>', {});
    for (const [change, live] of [
      [{ rows, total: 40, loading: false }, null],
      [{ rows: [...rows], total: 41 }, 'off'],
      [{ error: 'Offline.' }, null],
    ]) {
      await Object.assign(board, change).updateComplete;
      expect(deep(board, '[role=status]').getAttribute('aria-live')).to.equal(live);
    }
  });

  it('asks only for pages that there are, and keeps its rows through an error', async () => {
    const board = await given('<pairs-leaderboard has-next error="Offline."></pairs-leaderboard>', {
      rows: rows.slice(0, 2),
    });
    const pages = heard(board, 'pairs-page');
    for (const name of ['Previous', 'Next']) await click(button(board, name));
    expect([pages, deepAll(board, 'tbody tr').length]).to.deep.equal([[{ direction: 'next' }], 2]);
    expect(textOf(deep(board, '[role=status]'))).to.equal('Offline.');
    await expectAccessible(board);
  });
});
