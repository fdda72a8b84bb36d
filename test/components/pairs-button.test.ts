import { expect } from 'chai';
import '../../components/elements/pairs-button/define.js';
import { click, deep, expectAccessible, hold, mount, press } from './support.js';

describe('<pairs-button>', () => {
  for (const [attributes, expected] of [
    ['', 3],
    ['disabled', 0],
  ]) {
    it(`is pressed once each by mouse, Space and a held Enter, unless disabled (${expected})`, async () => {
      const button = await mount(`<pairs-button ${attributes}>Go</pairs-button>`);
      let presses = 0;
      button.addEventListener('click', () => presses++);
      await click(button);
      button.focus();
      await press('Space');
      await hold('Enter');
      expect(presses).to.equal(expected);
    });
  }

  it('can be a link, named by its label', async () => {
    const button = await mount('<pairs-button variant="primary" href="#top" label="Top">↑</pairs-button>');
    expect([deep(button, 'a').hash, deep(button, 'a').ariaLabel]).to.deep.equal(['#top', 'Top']);
    await expectAccessible(button);
  });
});
