import { expect } from 'chai';
import '../../components/elements/emoji-face/define.js';
import { deep, expectAccessible, mount, nameOf, textOf } from './support.js';

describe('<emoji-face>', () => {
  for (const [attributes, name] of [
    ['', 'yellow face with round eyes and a smile'],
    ['code="v1-teal-winking-grin-cap"', 'teal face with a wink and a grin, wearing a cap'],
    ['label="Ada"', 'Ada'],
    [`wording='{"face": "visage {colour}", "yellow": "jaune"}'`, 'visage jaune'],
  ]) {
    it(`is a picture named "${name}"`, async () => {
      const face = await mount(`<emoji-face ${attributes}></emoji-face>`);
      expect(nameOf(deep(face, '[role=img]'))).to.equal(name);
      await expectAccessible(face);
    });
  }

  it('names a code that is no face', async () => {
    expect(textOf(await mount('<emoji-face code="v1-mauve"></emoji-face>'))).to.include(
      '"v1-mauve" is not a face',
    );
  });
});
