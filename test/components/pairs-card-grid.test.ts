import { expect } from 'chai';
import '../../components/elements/pairs-card-grid/define.js';
import { gridShape } from '../../components/elements/pairs-card-grid/layout.js';
import { click, expectAccessible, mount, press } from './support.js';

async function mountGrid(attributes = '') {
  const grid = await mount(
    `<pairs-card-grid ${attributes}>${'<pairs-card></pairs-card>'.repeat(12)}</pairs-card-grid><button>After</button>`,
  );
  const cards = [...grid.children];
  const walk = async (...keys) => {
    await press(...keys);
    return cards.indexOf(document.activeElement);
  };
  grid.focus();
  return { grid, cards, walk };
}

describe('<pairs-card-grid>', () => {
  it('makes full rectangles where it can', () => {
    const shapes = [6, 10, 12, 14, 18, 20, 24].map((count) => Object.values(gridShape(count)).join('x'));
    expect(shapes).to.deep.equal(['3x2', '5x2', '4x3', '5x3', '6x3', '5x4', '6x4']);
  });

  it('is one tab stop, with arrows that pass over inert cards', async () => {
    const { grid, cards, walk } = await mountGrid();
    cards[5].inert = true;
    expect(await walk('ArrowUp', 'ArrowRight', 'ArrowDown')).to.equal(9);
    expect(await walk('End')).to.equal(11);
    expect(await walk('Home', 'Tab')).to.equal(-1);
    await expectAccessible(grid);
  });

  it('follows the page when it is right-to-left, or taller than wide', async () => {
    const { grid, walk } = await mountGrid('dir="rtl"');
    grid.style.width = '200px';
    expect(await walk('ArrowLeft', 'ArrowDown')).to.equal(4);
  });

  it('says which card was picked', async () => {
    const { grid, cards } = await mountGrid();
    const picks = [];
    grid.addEventListener('pairs-pick', ({ detail }) => picks.push(detail.index));
    await click(cards[7]);
    await press('ArrowRight', 'Space');
    expect(picks).to.deep.equal([7, 8]);
  });
});
