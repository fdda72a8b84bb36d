import { expect } from 'chai';
import '../../components/games/match-up/define.js';
import '../../components/games/pairs/define.js';
import { button, deepAll, expectAccessible, mountGame, nameOf, replace, settled } from './support.js';

const DECK = [
  ['chien', '犬'],
  ['chat', '猫'],
  ['pomme', 'りんご'],
].map(([french, japanese]) => [
  { text: french, lang: 'fr' },
  { text: japanese, lang: 'ja' },
]);
const voice = (lang, localService = true) => ({ lang, localService, default: false });

/** Stands in for the device's speech, whose voices come when the test says. */
function device() {
  const synthesis = Object.assign(new EventTarget(), {
    voices: [],
    said: [],
    isSpeaking: false,
    getVoices: () => synthesis.voices,
    speak({ text, voice }) {
      synthesis.said.push(`${voice.lang} ${text}`);
      synthesis.isSpeaking = true;
    },
    cancel: () => (synthesis.isSpeaking = false),
    async list(...voices) {
      synthesis.voices = voices;
      synthesis.dispatchEvent(new Event('voiceschanged'));
      await settled();
    },
  });
  replace(window, 'speechSynthesis', { value: synthesis });
  replace(window, 'SpeechSynthesisUtterance', {
    value: function (text) {
      this.text = text;
    },
  });
  return synthesis;
}

const BUBBLING = { bubbles: true, composed: true };

for (const tag of ['pairs-board', 'match-up-game']) {
  describe(`<${tag}> reading a deck aloud`, () => {
    async function mount(deck = DECK) {
      const synthesis = device();
      const { game, clock } = await mountGame(`<${tag} seed="s" style="width: 344px"></${tag}>`);
      game.deck = deck;
      await settled();
      const cards = () => deepAll(game, 'button[part=card]');
      const isOffered = () => deepAll(game, '.read-aloud').length > 0;
      const note = () => game.shadowRoot.querySelector('[part=no-voice]')?.textContent;
      /** Gives the words of the card. */
      async function pick(card, by = 'pointer') {
        cards()[card].dispatchEvent(
          by === 'pointer'
            ? new PointerEvent('pointerdown', { ...BUBBLING, pointerType: 'touch', pressure: 0.5 })
            : new KeyboardEvent('keydown', { ...BUBBLING, key: 'Enter' }),
        );
        cards()[card].dispatchEvent(
          new MouseEvent('click', { ...BUBBLING, detail: Number(by === 'pointer') }),
        );
        await settled();
        return nameOf(cards()[card]).split(', ')[1];
      }
      async function listen() {
        game.start();
        await settled();
        button(game, 'Read aloud').click();
        await settled();
        clock.advance(1000);
      }
      return { game, clock, synthesis, cards, isOffered, note, pick, listen };
    }

    it('says each card in its own language once asked to, and none in a language with no voice here', async () => {
      const { game, synthesis, note, pick, listen } = await mount();
      expect(note()).to.equal(undefined);
      await synthesis.list(voice('en-GB'), voice('ja-JP', false), voice('fr-FR'));
      expect(note()).to.equal('This device has no voice for this language: Japanese.');
      await expectAccessible(game);
      await listen();
      const words = [];
      for (const card of [0, 1, 2, 3, 4, 5]) words.push(await pick(card));
      expect(synthesis.said).to.eql(
        words.filter((word) => /[a-z]/.test(word)).map((word) => `fr-FR ${word}`),
      );
      expect(synthesis.said).to.have.length(3);
    });

    it('is silent until asked, and stops at a pause', async () => {
      const { game, clock, synthesis, pick, listen } = await mount();
      await synthesis.list(voice('fr-FR'), voice('ja-JP'));
      game.start();
      await settled();
      clock.advance(1000);
      await pick(0);
      expect(synthesis.said).to.eql([]);
      await listen();
      await pick(0);
      expect(synthesis.isSpeaking).to.equal(true);
      game.pause();
      await settled();
      expect(synthesis.isSpeaking).to.equal(false);
    });

    it('leaves a card that a key turns to the screen reader, and says it at R', async () => {
      const { synthesis, cards, pick, listen } = await mount();
      await synthesis.list(voice('fr-FR'), voice('ja-JP'));
      await listen();
      const word = await pick(0, 'key');
      expect(synthesis.said).to.eql([]);
      cards()[0].dispatchEvent(new KeyboardEvent('keydown', { ...BUBBLING, key: 'r' }));
      expect(synthesis.said.map((each) => each.split(' ')[1])).to.eql([word]);
    });

    it('says so, and offers nothing, where no voices ever come', async () => {
      const { game, clock, isOffered, note } = await mount();
      clock.advance(2000);
      await settled();
      expect(note()).to.match(/French\..*Japanese\./);
      game.start();
      await settled();
      expect(isOffered()).to.equal(false);
    });

    it('offers nothing while muted, nor for words in no known language', async () => {
      const { game, synthesis, isOffered } = await mount();
      await synthesis.list(voice('fr-FR'), voice('en-GB'));
      game.start();
      await settled();
      expect(isOffered()).to.equal(true);
      game.fixedSettings = { muted: true };
      await settled();
      expect(isOffered()).to.equal(false);
      Object.assign(game, { fixedSettings: null, deck: DECK.map((faces) => faces.map(({ text }) => text)) });
      game.start();
      await settled();
      expect(isOffered()).to.equal(false);
    });
  });
}
