import { expect } from 'chai';
import '../../components/elements/pairs-navbar/define.js';
import { expectAccessible, mount } from './support.js';

const LINKS = '<a href="#a">Start</a><a slot="end" href="#b">End</a>';

describe('<pairs-navbar>', () => {
  it('is blue, with any links in bold 12px Verdana', async () => {
    const navbar = await mount(`<pairs-navbar>${LINKS}</pairs-navbar>`);
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(navbar.firstElementChild);
    expect([getComputedStyle(navbar).backgroundColor, fontWeight, fontSize, fontFamily]).to.deep.equal([
      'rgb(0, 0, 255)',
      '700',
      '12px',
      'Verdana, sans-serif',
    ]);
    await expectAccessible(navbar);
  });

  for (const [direction, sign] of [
    ['ltr', 1],
    ['rtl', -1],
  ]) {
    it(`puts links at both ends, ${direction}`, async () => {
      const navbar = await mount(`<pairs-navbar dir="${direction}">${LINKS}</pairs-navbar>`);
      const [start, end] = [...navbar.children].map((link) => link.getBoundingClientRect().x);
      expect(sign * (end - start)).to.be.above(navbar.offsetWidth * 0.8);
    });
  }
});
