import { expect } from 'chai';
import '../../components/elements/pairs-card/define.js';
import { deep, expectAccessible, hold, mount, nameOf, settled, textOf } from './support.js';

describe('<pairs-card>', () => {
  for (const [state, name] of [
    ['down', 'Card 3, face down'],
    ['up', 'Card 3, an apple'],
    ['missed', 'Card 3, an apple'],
    ['matched', 'Card 3, an apple, matched'],
  ]) {
    it(`is a button named "${name}" when ${state}`, async () => {
      const card = await mount(
        `<pairs-card number="3" text="A" description="an apple" state="${state}"></pairs-card>`,
      );
      expect(nameOf(deep(card, 'button'))).to.equal(name);
      expect(textOf(card)).to.equal(state === 'down' ? '' : 'A');
      await expectAccessible(card);
    });
  }

  it('shows the description of a picture that fails to load', async () => {
    const card = await mount('<pairs-card image="data:image/png,broken" description="a pear"></pairs-card>');
    card.state = 'up';
    await card.updateComplete;
    await new Promise((resolve) => deep(card, 'img').addEventListener('error', resolve));
    await settled();
    expect(textOf(card)).to.equal('a pear');
  });

  it('is clicked once by a held Enter key', async () => {
    const card = await mount('<pairs-card></pairs-card>');
    let clicks = 0;
    card.addEventListener('click', () => clicks++);
    card.focus();
    await hold('Enter');
    expect(clicks).to.equal(1);
  });
});
