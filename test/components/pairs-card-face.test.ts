import { expect } from 'chai';
import '../../components/elements/pairs-card-face/define.js';
import { withSoftHyphens } from '../../components/elements/pairs-card-face/writing.js';
import { deep, mount } from './support.js';

/** A face on a card of the size that a phone gives sixteen of. */
async function faceOf(text, lang = 'en') {
  const face = await mount(
    `<pairs-card-face lang="${lang}" text="${text}" style="width: 72px; height: 84px"></pairs-card-face>`,
  );
  const line = deep(face, '.text');
  const node = [...line.childNodes].find((child) => child instanceof Text);
  const boxesOf = (start, end) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()];
  };
  return { face, line, node, boxesOf, size: () => parseFloat(getComputedStyle(line).fontSize) };
}

describe('<pairs-card-face>', () => {
  for (const [text, lang, least] of [
    ['⭐⭐⭐', 'en', 20],
    ['⭐⭐⭐⭐⭐', 'en', 16],
    ['Geschwindigkeitsbegrenzung', 'de', 12],
    ['достопримечательность', 'ru', 11],
    ['المستشفيات الجامعية', 'ar', 9],
    ['מה שלומך?', 'he', 12],
    ['ありがとうございます', 'ja', 12],
    ['Where is the nearest station?', 'en', 12],
    ['A sentence that is far too long for any card on a phone, and yet has to stay inside it.', 'en', 5],
  ]) {
    it(`fits "${text}", and breaks no word without a hyphen`, async () => {
      const { face, line, node, boxesOf, size } = await faceOf(text, lang);
      const card = face.getBoundingClientRect();
      for (const { left, right, top, bottom } of boxesOf(0, node.length))
        expect([
          left >= card.left,
          right <= card.right,
          top >= card.top - 1,
          bottom <= card.bottom + 1,
        ]).to.not.include(false);
      expect(size()).to.be.at.least(least);
      const style = getComputedStyle(line);
      const hasOwnHyphens = (style.hyphens ?? style.webkitHyphens) === 'auto' && lang !== 'ar';
      for (const { index, 0: piece } of hasOwnHyphens ? [] : node.data.matchAll(/\p{L}+/gu))
        expect(
          new Set(boxesOf(index, index + piece.length).map(({ bottom }) => Math.round(bottom / size()))).size,
        ).to.equal(1);
    });
  }

  it('shows text as a caption under a picture', async () => {
    const image = 'data:image/svg+xml,' + encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>');
    const face = await mount(
      `<pairs-card-face image="${image}" text="le hibou" description="an owl" style="width: 72px; height: 84px"></pairs-card-face>`,
    );
    const line = deep(face, '.text');
    const [card, picture, caption] = [face, deep(face, 'img'), line].map((each) =>
      each.getBoundingClientRect(),
    );
    expect(line.textContent).to.equal('le hibou');
    expect(picture.height).to.be.above(card.height / 2);
    expect(caption.top).to.be.at.least(picture.bottom);
    expect(caption.bottom).to.be.at.most(card.bottom);
    expect(parseFloat(getComputedStyle(line).fontSize)).to.be.at.least(12);
  });

  it('wraps Japanese rather than shrink it to one line', async () => {
    const face = await mount(
      '<pairs-card-face lang="ja" text="いちばん近い駅へ行く道を教えていただけますか" style="width: 300px; height: 90px"></pairs-card-face>',
    );
    expect(parseFloat(getComputedStyle(deep(face, '.text')).fontSize)).to.be.at.least(18);
  });

  it('puts a question mark at the end of Hebrew, even after a foreign word', async () => {
    for (const [text, lang] of [
      ['מה?', ''],
      ['A זה?', 'he'],
    ]) {
      const { node, boxesOf } = await faceOf(text, lang);
      expect(boxesOf(node.length - 1, node.length)[0].left).to.be.below(
        boxesOf(node.length - 2, node.length - 1)[0].left,
      );
    }
  });

  it('fits again when its box changes, and says whether it is cramped', async () => {
    const { face, node } = await faceOf('Geschwindigkeitsbegrenzung', 'de');
    face.style.width = '400px';
    const { detail } = await new Promise((resolve) => face.addEventListener('pairs-fit', resolve));
    expect([detail.isCramped, node.data]).to.deep.equal([false, 'Geschwindigkeitsbegrenzung']);
  });

  it('guesses at syllables only in long words, and never over a text’s own', () => {
    const guessed = [
      'Geschwindigkeitsbegrenzung',
      'the hippopotamus',
      'Wach\u00adstube Wachstuben',
      'المستشفيات',
    ].map(withSoftHyphens);
    expect(guessed.join().replaceAll('\u00ad', '-')).to.equal(
      'Ge-schwin-dig-keits-be-gren-zung,the hip-po-po-ta-mus,Wach-stube Wachstuben,المستشفيات',
    );
  });
});
