import { expect } from 'chai';
import '../../components/elements/score-table/define.js';
import {
  button,
  click,
  deep,
  deepAll,
  expectAccessible,
  focused,
  mount,
  settled,
  textOf,
} from './support.js';

const columns = [
  { key: 'name', label: 'Name', rowHeader: true },
  { key: 'laps', label: 'Laps', sortable: true, optional: true },
  { key: 'link', label: 'Link' },
];
const row = (name, laps = 1) => ({ name, laps, link: { text: `See ${name}`, href: '#race' } });

async function mountTable(properties) {
  const table = Object.assign(await mount('<score-table></score-table>'), { columns, ...properties });
  await settled();
  return table;
}

const cells = (table) => deepAll(table, 'tr').map((line) => [...line.cells].map(textOf));

describe('<score-table>', () => {
  it('has blue headers and cells 2px apart, and takes its columns from the rows', async () => {
    const table = await mount(
      `<score-table rows='[{"Team": "Owls", "Goals": 0}, {"Team": "Bats"}]'></score-table>`,
    );
    expect(cells(table)).to.deep.equal([
      ['Team', 'Goals'],
      ['Owls', '0'],
      ['Bats', '–'],
    ]);
    expect(getComputedStyle(deep(table, 'table')).borderSpacing).to.match(/^2px( 2px)?$/);
    expect(getComputedStyle(deep(table, 'th')).backgroundColor).to.equal('rgb(0, 0, 255)');
  });

  it('marks my row in words too, even in the footer', async () => {
    const table = await mountTable({ rows: [row('Ada')], footer: [row('Max')], marked: 'Max' });
    expect(textOf(deep(table, 'tfoot [aria-current=true] th'))).to.equal('Max You');
    await expectAccessible(table);
  });

  it('shows text as text, and makes no link that runs a script', async () => {
    const table = await mountTable({
      rows: [{ name: '<img src=x>', link: { text: 'Go', href: ' javascript:void 0' } }],
    });
    expect([cells(table)[1], deepAll(table, 'img, a')]).to.deep.equal([['<img src=x>', '–', 'Go'], []]);
  });

  it('asks its page to sort', async () => {
    const table = await mountTable({ rows: [row('Ada')] });
    const keys = [];
    table.addEventListener('pairs-sort', ({ detail }) => keys.push(detail.key));
    await click(button(table, 'Laps'));
    expect(keys).to.deep.equal(['laps']);
  });

  it('drops optional columns when narrow, but not the one it is sorted by', async () => {
    const table = await mountTable({ rows: [row('Ada')] });
    table.style.width = '320px';
    expect(button(table, 'Laps')).to.equal(undefined);
    table.sortedBy = 'laps';
    await settled();
    expect(button(table, 'Laps')).to.not.equal(undefined);
  });

  it('keeps the focus with its row when rows move', async () => {
    const table = await mountTable({ rows: ['Ada', 'Bob', 'Cy'].map(row) });
    deepAll(table, 'a')[2].focus();
    for (const order of [
      ['Cy', 'Ada', 'Bob'],
      ['Dee', 'Bob', 'Ada', 'Cy'],
    ]) {
      table.rows = order.map(row);
      await settled();
      expect(textOf(focused())).to.equal('See Cy');
    }
    table.rows = [row('Dee')];
    await settled();
    expect(document.activeElement).to.equal(table);
  });

  it('keeps every row when names repeat', async () => {
    const table = await mountTable({ rows: [...'CCBA'].map(row) });
    table.rows = [...'BCBB'].map(row);
    await settled();
    expect(
      cells(table)
        .slice(1)
        .map(([name]) => name),
    ).to.deep.equal([...'BCBB']);
  });

  it('has loading, empty and faulty states', async () => {
    expect(textOf(await mount('<score-table loading></score-table>'))).to.equal('Loading…');
    expect(textOf(await mount('<score-table></score-table>'))).to.equal('No scores yet.');
    expect(textOf(await mount('<score-table columns="[{}]"></score-table>'))).to.include(
      'Item 1 of the columns must be an object with key and label',
    );
  });
});
