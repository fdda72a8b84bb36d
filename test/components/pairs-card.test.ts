import { expect } from 'chai';
import '../../components/elements/pairs-card/define.js';
import { click, deep, expectAccessible, hold, mount, nameOf, settled, textOf } from './support.js';

/** The address of a second of silence, as PCM in one channel. */
function silence() {
  const header = new Uint32Array([8036, 16, 0x1_0001, 8000, 8000, 0x8_0001, 8000]);
  const parts = ['RIFF', header.slice(0, 1), 'WAVEfmt ', header.slice(1, 6), 'data', header.slice(6)];
  return URL.createObjectURL(new Blob([...parts, new Uint8Array(8000).fill(128)], { type: 'audio/wav' }));
}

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

  it('plays its sound as it turns up, and stops as it turns down', async () => {
    const card = await mount(`<pairs-card audio="${silence()}" description="a word"></pairs-card>`);
    card.addEventListener('click', () => (card.state = card.state === 'down' ? 'up' : 'down'));
    const sound = Object.assign(deep(card, 'audio'), { loop: true });
    expect(sound.paused).to.equal(true);
    await click(card);
    expect([sound.paused, deep(card, 'pairs-card-face').audible, textOf(card)]).to.deep.equal([
      false,
      true,
      '',
    ]);
    await click(card);
    expect(sound.paused).to.equal(true);
  });

  it('is described by its back while it is down', async () => {
    const card = await mount('<pairs-card text="dog"><span slot="back">chien</span></pairs-card>');
    const button = deep(card, 'button');
    const back = card.shadowRoot.getElementById(button.getAttribute('aria-describedby'));
    expect(back.contains(card.firstElementChild.assignedSlot)).to.equal(true);
    expect(back.closest('[aria-hidden=true]')).to.equal(null);
    card.state = 'up';
    await settled();
    expect([button.hasAttribute('aria-describedby'), back.getAttribute('aria-hidden')]).to.deep.equal([
      false,
      'true',
    ]);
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
