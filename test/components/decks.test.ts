import { expect } from 'chai';
import '../../components/games/match-up/define.js';
import { findRules } from '../../components/rules/registry.js';
import { mountBoard } from './pairs-table.js';
import {
  announced,
  button,
  deep,
  deepAll,
  expectAccessible,
  finishAnimations,
  isChrome,
  mountGame,
  nameOf,
  replace,
  settled,
  textOf,
} from './support.js';

const WORDS = [
  ['chien', 'dog'],
  ['chat', 'cat'],
  ['pomme', 'apple'],
];
const SENTENCES = [
  [
    'Could you tell me the way to the nearest railway station, please?',
    'すみません、いちばん近い駅へ行く道を教えていただけますか。',
  ],
  ['I would like to book a table for four people at eight o’clock.', '八時に四人で席を予約したいのですが。'],
  ...[...'abcdef'].map((letter) => [letter, letter.toUpperCase()]),
];
const LONG_WORD = 'Geschwindigkeitsbegrenzungsschild';

/** Either game, begun with a deck on a phone's width, and played by the descriptions of its cards. */
async function startWith(tag, deck, properties = {}) {
  const mounted = await mountGame(`<${tag} style="width: 344px"></${tag}>`);
  const { game } = mounted;
  Object.assign(game, { deck, ...properties });
  game.start();
  await settled();
  const cards = () => deepAll(game, 'button[part=card]');
  const turn = async (...words) => {
    for (const word of words) {
      const { game: id, seed, options, deck } = game.play.recording;
      const dealt = findRules(id, 1).deal(seed, options, deck)[(game.level ?? 1) - 1];
      const faces = dealt.map(({ entry, face }) => (deck[entry].faces ?? deck[entry])[face]);
      cards()[faces.findIndex((face) => (face.description ?? face.text ?? face) === word)].click();
      await settled();
    }
  };
  const push = (name) => (button(game, name).click(), settled());
  const faceUp = () =>
    cards()
      .map(nameOf)
      .filter((name) => !/face down/.test(name))
      .map((name) => name.split(', ')[1]);
  return { ...mounted, cards, turn, push, faceUp };
}

/** Stands in for the browser's pictures or sounds, which then come or fail when the test says. */
function holdMedia(name) {
  const made = [];
  const Real = window[name];
  replace(window, name, {
    value: function () {
      const element = Object.defineProperty(new Real(), 'src', { value: '', writable: true });
      made.push(Object.assign(element, { plays: 0, load() {}, play: async () => element.plays++ }));
      return element;
    },
  });
  return (address) => made.findLast(({ src }) => src === address);
}

for (const tag of ['pairs-board', 'match-up-game']) {
  describe(`<${tag}> with a deck`, () => {
    it('matches faces that belong together, and replays them with no deck of its own', async () => {
      const { events, turn, faceUp } = await startWith(tag, [
        ['go', 'went', 'gone'],
        ['be', 'was', 'been'],
      ]);
      await turn('go', 'was');
      expect(faceUp()).to.have.members(['go', 'was']);
      await turn('gone', 'go', 'went', 'be');
      const recording = JSON.parse(JSON.stringify(events.move.at(-1).detail));
      const names = deepAll(document, 'button[part=card]').map(nameOf);
      await turn('been', 'was');
      expect(events.over).to.have.length(1);

      const { game: viewer } = await mountGame(`<${tag}></${tag}>`);
      viewer.recording = recording;
      await customElements.whenDefined('pairs-playback');
      await settled();
      expect(deepAll(viewer, 'button[part=card]').map(nameOf)).to.deep.equal(names);
    });

    it('plays exactly the round that it is given, and says so when the deck cannot', async () => {
      const rules = findRules(tag === 'pairs-board' ? 'pairs' : 'match-up', 1);
      const options = rules.fitOptions({}, WORDS.slice(1));
      const { game } = await startWith(tag, WORDS, { seed: 'round', preset: { rules: 1, options } });
      expect(game.play.recording).to.deep.include({ seed: 'round', options: rules.readOptions(options) });
      game.deck = [
        ['a', 'b', 'c'],
        ['d', 'e', 'f'],
      ];
      await settled();
      expect(textOf(game)).to.include('do not suit the deck');
    });

    it('gives each face its own voice, and shows and says a note on a match', async () => {
      const deck = [{ faces: [{ text: 'こ', lang: 'ja' }, 'ko'], note: 'As in kodomo.' }, ...WORDS];
      const { game, cards, turn } = await startWith(tag, deck);
      await turn('こ');
      expect(deep(game, '.announcer [lang=ja]').textContent).to.equal('こ.');
      expect(
        cards()
          .filter(({ lang }) => lang)
          .map(nameOf)
          .join(),
      ).to.match(/^Card \d, こ$/);
      await turn('ko');
      expect(announced(game)).to.match(/^Match!.* ko\. As in kodomo\.$/);
      expect(textOf(deep(game, '[part=note]'))).to.equal('As in kodomo.');
      await expectAccessible(game);
      await turn('dog');
      expect(deep(game, '[part=note]')).to.equal(undefined);
    });

    it('shows a face larger when its card is too small, over no card, and for long enough to read', async () => {
      const deck = [[LONG_WORD, 'sign'], ...[...'abcde'].map((letter) => [letter, letter.toUpperCase()])];
      const { game, cards, turn, advance, faceUp } = await startWith(tag, deck);
      await turn('a');
      expect(deep(game, '[part=enlarged]')).to.equal(undefined);
      await turn(LONG_WORD);
      finishAnimations();
      const enlarged = deep(game, '[part=enlarged]');
      expect(textOf(enlarged)).to.equal(LONG_WORD);
      expect(enlarged.getBoundingClientRect().bottom).to.be.at.most(cards()[0].getBoundingClientRect().top);
      await advance(1000);
      expect(faceUp()).to.have.length(2);
      await advance(1000);
      expect([faceUp(), deep(game, '[part=enlarged]')]).to.deep.equal([[], undefined]);
    });

    it('lets every turned sentence be read on a phone, with its note, and moves or covers no card', async () => {
      const note = 'A polite request.';
      const deck = [{ faces: SENTENCES[0], note }, ...SENTENCES.slice(1)];
      const { game, cards, turn } = await startWith(tag, deck, {
        difficulty: 'hard',
        style: 'width: 344px; height: 540px',
      });
      const top = () => cards()[0].getBoundingClientRect().top;
      const firstTop = top();
      for (const [turned, ...more] of [[[SENTENCES[1][0], SENTENCES[0][0]]], [SENTENCES[0], note]]) {
        await turn(...turned);
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const enlarged = deep(game, '[part~=enlarged]');
        const lines = deepAll(enlarged, '.text');
        expect(lines.map(textOf)).to.deep.equal([...turned, ...more]);
        for (const line of lines) expect(parseFloat(getComputedStyle(line).fontSize)).to.be.at.least(14);
        expect(enlarged.getBoundingClientRect().bottom).to.be.at.most(top());
        expect(top()).to.equal(firstTop);
      }
    });

    it('marks each matched set as one, and shows the last with the result', async () => {
      const { game, cards, turn } = await startWith(tag, WORDS);
      await turn('chat', 'cat', 'dog', 'chien');
      const matched = cards().filter((card) => card.matches('.matched'));
      const marks = matched.map((card) =>
        [
          nameOf(card).split(', ')[1],
          deep(card, '.set').dataset.number,
          card.getAttribute('aria-description'),
        ].join(),
      );
      expect(marks).to.have.members(['chat,1,Set 1', 'cat,1,Set 1', 'dog,2,Set 2', 'chien,2,Set 2']);
      const tints = new Set(matched.map((card) => getComputedStyle(deep(card, '.front')).backgroundColor));
      if (tag === 'pairs-board' && isChrome) expect(tints.size).to.equal(2);
      await expectAccessible(game);
      await turn('pomme', 'apple');
      const last = deep(game, '[part=last-match]');
      expect([textOf(last), last.checkVisibility()]).to.deep.equal(['pomme apple', true]);
      await expectAccessible(game);
    });

    for (const [audio, canPlay] of [
      ['dog.ogg', 'maybe'],
      ['/api/media/dog', ''],
    ]) {
      it(`gives nothing away of ${audio} when the browser cannot play it`, async () => {
        const sound = holdMedia('Audio');
        replace(HTMLMediaElement.prototype, 'canPlayType', { value: () => canPlay });
        const { game, turn } = await startWith(tag, [[{ audio, description: 'le chien' }, 'dog'], WORDS[1]]);
        sound(audio).dispatchEvent(new Event('error'));
        await settled();
        await turn('le chien');
        expect(textOf(deep(game, '.stage')))
          .to.include('cannot play this card’s sound')
          .and.not.include('chien');
      });
    }

    it('starts the clock once media are in, and shows the description of what fails or never comes', async () => {
      const [picture, sound] = [holdMedia('Image'), holdMedia('Audio')];
      replace(HTMLMediaElement.prototype, 'canPlayType', { value: () => 'maybe' });
      const deck = [
        [
          { image: 'sun.png', description: 'the sun' },
          { audio: 'sun.mp3', description: 'Listen' },
        ],
        [
          { image: 'moon.png', description: 'the moon' },
          { audio: 'moon.mp3', description: 'Hear this' },
        ],
      ];
      const { game, cards, turn, advance } = await startWith(tag, deck);
      picture('sun.png').dispatchEvent(new Event('error'));
      sound('sun.mp3').dispatchEvent(new Event('canplaythrough'));
      sound('moon.mp3').dispatchEvent(new Event('error'));
      await advance(9999);
      expect([game.playTime, cards().length]).to.deep.equal([0, 0]);
      await advance(1);
      expect([game.playTime, game.state]).to.deep.equal([0, 'playing']);
      await turn('the moon', 'Hear this', 'Listen', 'Listen');
      expect(textOf(game)).to.include('the moon').and.include('Hear this');
      expect(sound('sun.mp3').plays).to.equal(2);
      game.settings = { muted: true };
      await turn('Listen');
      expect([sound('sun.mp3').plays, textOf(deep(game, '.spotlight'))]).to.deep.equal([
        2,
        'Turn the sound on to hear this card.',
      ]);
    });

    it('reviews the entries that were missed most, practises those, and then plays the whole deck again', async () => {
      const { game, events, cards, turn, push } = await startWith(tag, [...WORDS, ['eau', 'water']], {
        seed: 'review',
      });
      const blind = ['cat', 'chien', 'eau', 'apple'];
      await turn(...blind, 'cat', 'chien', 'chat', 'apple', 'dog', 'chat', ...WORDS.flat(), 'eau', 'water');
      await push('Review');
      expect(deepAll(game, 'ol li').map(textOf)).to.deep.equal(
        ['3 misses', '2 misses', '1 miss'].map(
          (misses, index) => `${WORDS[[1, 0, 2][index]].join(' ')} ${misses}`,
        ),
      );
      await expectAccessible(game);
      await push('Practise these');
      expect(cards()).to.have.length(6);
      await turn(...WORDS.flat());
      expect(events.over.at(-1).detail.options.practice).to.equal(true);
      await push('Play Again');
      expect(cards()).to.have.length(8);
    });
  });
}

describe('<pairs-board> with a deck of several sizes', () => {
  it('deals the pairs and then the triples', async () => {
    const { game, turn, push } = await startWith('pairs-board', [['go', 'went', 'gone'], ...WORDS]);
    await turn(...WORDS.flat());
    expect(textOf(deep(game, '.banner')))
      .to.include('1 level to go')
      .and.include('pomme apple');
    await push('Next level');
    expect(game.setSize).to.equal(3);
    await turn('go', 'went', 'gone');
    expect(game.state).to.equal('over');
  });

  for (const [deck, cause] of [
    [[...WORDS, ['alone']], 'Entry 4 of the deck must list two to four faces'],
    [[...WORDS, ['a', { audio: 'a.mp3' }]], 'Face 2 of the deck’s entry 4 needs a description'],
  ]) {
    it(`says "${cause}"`, async () => {
      const { board } = await mountBoard(`deck='${JSON.stringify(deck)}'`);
      expect(textOf(board)).to.include(cause);
    });
  }
});
