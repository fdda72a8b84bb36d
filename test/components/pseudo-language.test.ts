import { expect } from 'chai';
import * as classes from '../../components/index.js';
import { addLanguage } from '../../components/kit/index.js';
import { SPEECH_ENGLISH } from '../../components/kit/speech/phrases.js';
import { plainWords, PSEUDO, pseudoBooks } from '../support/pseudo-language.js';
import { GAME_TAGS, LEADER_NAMES, tour } from './game-tour.js';
import { deep, mount, settled } from './support.js';

for (const Element of Object.values(classes)) {
  if (Element.prototype instanceof HTMLElement)
    addLanguage(PSEUDO, pseudoBooks(new Element().phrases?.books ?? {}));
}
addLanguage(PSEUDO, pseudoBooks({ speech: SPEECH_ENGLISH }));

const NAMES = new RegExp(LEADER_NAMES.join('|'), 'g');
const bypassing = (root) => plainWords(root).filter((text) => /[a-z]{2}/i.test(text.replace(NAMES, '')));

describe('no text bypasses the phrases', () => {
  for (const tag of GAME_TAGS) {
    it(`in any state or announcement of <${tag}>`, async () => {
      const game = await mount(`<${tag} lang="${PSEUDO}" dir="rtl"></${tag}>`);
      const announcer = deep(game, '.announcer');
      const found = new Set();
      let announcements = 0;
      new MutationObserver(() => {
        announcements++;
        for (const text of bypassing(announcer)) found.add(text);
      }).observe(announcer, { childList: true });
      for await (const state of tour(game))
        for (const text of bypassing(game)) found.add(`${state}: ${text}`);
      game.recording = { version: 0 };
      await settled();
      expect([...found, ...bypassing(game)].join('\n')).to.equal('');
      expect(announcements).to.be.above(2);
    });

    it(`when lang changes in any state of <${tag}>, which keeps the game`, async () => {
      const game = await mount(`<${tag}></${tag}>`);
      const found = [];
      async function speak(lang) {
        game.lang = lang;
        await new Promise((resolve) => setTimeout(resolve));
        await settled();
      }
      for await (const state of tour(game)) {
        const before = game.scene.state;
        await speak(PSEUDO);
        // What was announced has been heard already.
        const announced = bypassing(deep(game, '.announcer'));
        found.push(
          ...bypassing(game).flatMap((text) => (announced.includes(text) ? [] : `${state}: ${text}`)),
        );
        expect(game.scene.state).to.equal(before);
        await speak('en');
      }
      expect(found.join('\n')).to.equal('');
    });
  }
});
