import { expect } from 'chai';
import '../../components/games/recall/define.js';
import { checkGame } from '../../components/kit/testing/index.js';
import { missing, rightMove, wordList } from '../support/recall-players.js';
import {
  announced,
  button,
  click,
  deep,
  deepAll,
  expectAccessible,
  focused,
  hold,
  mountGame,
  nameOf,
  press,
  replace,
  sendKeys,
  settled,
  textOf,
} from './support.js';

const french = (text) => ({ text, lang: 'fr' });
const WORDS = [
  { faces: ['summer', french('l’été')], note: 'It is masculine.' },
  ['heart', french('cœur')],
  ['dog', french('chien')],
  ['boy', french('garçon')],
];
const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

/** Gives the device some voices, and a log of what they say. */
function giveVoices(...languages) {
  const spoken = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => languages.map((lang) => ({ lang, name: lang, voiceURI: lang, localService: true })),
    speak: ({ text, voice }) => spoken.push([text, voice.lang]),
    cancel() {},
  });
  replace(window, 'speechSynthesis', { value: synthesis });
  replace(window, 'SpeechSynthesisUtterance', {
    value: function (text) {
      this.text = text;
    },
  });
  return spoken;
}

async function mountRecall(attributes, deck = WORDS) {
  const mounted = await mountGame(`<recall-game seed="a" ${attributes}></recall-game>`);
  const { game } = mounted;
  const part = (name) => deep(game, `[part=${name}]`);
  game.deck = deck;
  await settled();

  /** Makes a move through the controls. */
  async function make({ type, value, text }) {
    if (type === 'choose') deepAll(game, '[part=choice]')[value].click();
    if (type === 'type') part('box').value = text;
    if (type !== 'choose') button(game, type === 'type' ? 'Check' : 'Next').click();
    await settled();
  }
  async function playUntil(isThere, chooseMove = rightMove) {
    while (game.state === 'playing' && !isThere(game.scene.state)) await make(chooseMove(game.scene.state));
  }
  return {
    ...mounted,
    part,
    make,
    playUntil,
    shown: (name) => textOf(part(name)),
    reach: (entry) => playUntil(({ question, verdict }) => question.entry === entry && !verdict),
    finish: (chooseMove) => playUntil(() => false, chooseMove),
    async start() {
      game.start();
      await settled();
      game.focus();
    },
  };
}

async function startRecall(...given) {
  const recall = await mountRecall(...given);
  await recall.start();
  return recall;
}

describe('<recall-game>', () => {
  beforeEach(() => giveVoices('en-GB'));

  for (const ask of ['choose', 'type'])
    it(`keeps the kit's promises in ${ask}`, () => checkGame('recall-game', { properties: { ask } }));

  it('is played by choice with keys alone, and ends with its mark and a review', async () => {
    const { game, events, shown, reach, finish } = await startRecall('ask="choose"');
    await reach(0);
    game.focus();
    expect(shown('prompt')).to.equal('summer');
    expect(deepAll(game, '[part=choice]').map(nameOf)).to.have.members(['l’été', 'cœur', 'chien', 'garçon']);
    expect(announced(game)).to.match(/^Pick the match: summer\. 1: .+ 4: /);
    await expectAccessible(game);
    await press(rightMove(game.scene.state).value ? '1' : '2');
    expect([shown('answer'), shown('note'), nameOf(focused())]).to.deep.equal([
      'l’été',
      'It is masculine.',
      'Choices',
    ]);
    expect(announced(game)).to.equal('Not quite. l’été. It is masculine.');
    await expectAccessible(game);
    await press('Enter', 'ArrowRight', 'ArrowRight');
    expect(focused()).to.equal(deepAll(game, '[part=choice]')[1]);
    await finish();
    expect([shown('mark'), events.over[0].outcome.mark]).to.deep.equal(['75%', 0.75]);
    expect(announced(game)).to.include('3 of 4 right first time');
    await click(button(game, 'Review'));
    expect(textOf(deep(game, '.review'))).to.equal('summer l’été It is masculine.');
  });

  it('cheers a streak', async () => {
    const { shown, playUntil } = await startRecall('ask="choose"', wordList(6));
    await playUntil(({ streak }) => streak === 5);
    expect(shown('verdict')).to.equal('5 in a row!');
  });

  it('is typed in one box that keeps the focus, and shows what was nearly right', async () => {
    const { game, part, shown, reach } = await startRecall('ask="type"');
    await reach(0);
    const box = part('box');
    box.focus();
    await press('Enter');
    await sendKeys({ type: "L'ete" });
    await hold('Enter');
    await sendKeys({ type: 'x' });
    expect([shown('verdict'), shown('answer'), box.value]).to.deep.equal(['Nearly!', 'l’été', "L'ete"]);
    await expectAccessible(game);
    await click(button(game, 'Next'));
    expect([focused(), box.value, box.lang, box.maxLength, box.form]).to.deep.equal([
      box,
      '',
      'fr',
      200,
      null,
    ]);
  });

  it('has the deck’s special letters on buttons, which type at the caret', async () => {
    const { game, part } = await startRecall('ask="type"');
    expect(deepAll(game, '[part=letter]').map(nameOf)).to.deep.equal(['ç', 'é', 'œ']);
    await sendKeys({ type: 'cur' });
    await press('ArrowLeft', 'ArrowLeft');
    await click(button(game, 'œ'));
    expect([part('box').value, focused()]).to.deep.equal(['cœur', part('box')]);
  });

  it('does not take an input method’s Enter for an answer', async () => {
    const { part, events } = await startRecall('ask="type"');
    part('box').value = 'いぬ';
    const enter = (more) =>
      part('box').dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ...more }));
    enter({ isComposing: true });
    enter({ keyCode: 229 });
    expect(events.move).to.have.length(0);
    enter();
    expect(events.move).to.have.length(1);
  });

  it('has the prompt, the box, the letters and the verdict in the room that a phone’s keyboard leaves', async () => {
    const { game, part, make } = await startRecall('ask="type"');
    await make({ type: 'type', text: 'no' });
    for (const height of [580, 290]) {
      game.style.cssText = `width: 344px; height: ${height}px`;
      const [top, bottom] = [
        part('verdict').getBoundingClientRect().top,
        part('letter').getBoundingClientRect().bottom,
      ];
      expect(bottom - top).to.be.below(280);
      expect(bottom).to.be.at.most(game.getBoundingClientRect().bottom);
    }
  });

  it('keeps markup as text, in play and in a replay', async () => {
    const markup = '<img src=x>';
    const { game, part, make, events, finish } = await startRecall('ask="type"', [
      [markup, '<b>a</b>'],
      ['b', markup],
    ]);
    await make({ type: 'type', text: '<i>mine</i>' });
    expect(deepAll(game, 'img, b')).to.have.length(0);
    await finish();
    const { detail } = events.over[0];
    game.recording = { ...detail, moves: detail.moves.slice(0, 1) };
    await settled();
    deep(game, 'pairs-playback').seek(Infinity);
    await settled();
    expect(part('box').value).to.equal('<i>mine</i>');
  });

  it('shows of a set only what has been given', async () => {
    const { game, make, reach } = await startRecall('ask="type"', [
      ['go', 'went', 'gone'],
      ['a', 'b'],
    ]);
    await reach(0);
    await make({ type: 'type', text: 'gone' });
    expect(textOf(game) + announced(game))
      .to.include('gone')
      .and.not.to.include('went');
  });

  it('lets no description or caption give the answer away, and keeps one that does not', async () => {
    const image = (name, more) => ({ image: `${PIXEL}#${name}`, description: name, ...more });
    const deck = [
      [image('Map of Chad', { text: 'Chad' }), 'Chad'],
      [image('A boot'), 'Italy'],
      [{ audio: 'data:audio/wav;base64,', description: 'Peru' }, 'Peru'],
    ];
    const { game, part, reach, start } = await startRecall('ask="type"', deck);
    for (const [entry, alt] of [[0, 'A picture'], [1, 'A boot'], [2]]) {
      await start();
      await reach(entry);
      expect(part('prompt').querySelector('img')?.alt).to.equal(alt);
      expect(textOf(game) + announced(game)).not.to.match(/Chad|Peru/);
    }
    Object.assign(game, { ask: 'choose', from: 1, deck: deck.slice(0, 2) });
    await start();
    await reach(0);
    expect(deepAll(game, '[part=choice] img').map(({ alt }) => alt)).to.deep.equal([
      'Picture 1',
      'Picture 2',
    ]);
  });

  it('sets each face in its own language and direction', async () => {
    const { part } = await startRecall(
      'ask="choose"',
      ['كتاب', 'قلم'].map((text, index) => [{ text, lang: 'ar' }, `${index}`]),
    );
    const words = part('prompt').firstElementChild;
    expect([words.lang, getComputedStyle(words).direction]).to.deep.equal(['ar', 'rtl']);
  });

  it('names what is wrong with its attributes', async () => {
    expect((await mountRecall('ask="guess"')).shown('problem')).to.include('learn, choose, type or listen');
    expect((await mountRecall('', ['a', 'b'])).shown('problem')).to.include('two faces or more');
  });
});

describe('<recall-game> on a later day', () => {
  beforeEach(() => giveVoices('en-GB'));

  const firstSteps = async (...given) => {
    const { game } = await startRecall(...given);
    const { question, steps } = game.scene.state;
    game.remove();
    return [question, ...steps].flatMap(({ way, entry }) => (way === 'show' ? entry : []));
  };

  it('learns by default, and begins with what that player has not known, through a corrected typo', async () => {
    const { game, shown, finish, events } = await startRecall('player-id="7"');
    expect([shown('prompt'), shown('answer'), shown('note')]).to.deep.equal([
      'summer',
      'l’été',
      'It is masculine.',
    ]);
    expect(textOf(game)).not.to.match(/Points|Time/);
    await finish(missing(2));
    expect(events.over[0].ranked).to.equal(false);
    expect(await firstSteps('player-id="7"')).to.deep.equal([2]);
    const corrected = [['cat', french('chat')], ...WORDS.slice(0, 3), ['the boy', french('garçon')]];
    expect(await firstSteps('player-id="7"', corrected)).to.deep.equal([3, 0, 4]);
    expect(await firstSteps('player-id="8"')).to.deep.equal([0, 1, 2, 3]);
    expect(await firstSteps('player-id="7" from="1"')).to.deep.equal([0, 1, 2, 3]);
  });

  it('goes on through a deck of 1,000, even from a lesson that was left', async () => {
    const deck = wordList(1000);
    const { playUntil } = await startRecall('', deck);
    await playUntil(({ done }) => done.length === 4);
    expect(await firstSteps('', deck)).to.deep.equal(Array.from({ length: 20 }, (_, index) => index + 4));
  });
});

describe('<recall-game ask="listen">', () => {
  it("keeps the kit's promises", () => {
    giveVoices('it-IT');
    return checkGame('recall-game', { properties: { ask: 'listen' } });
  });

  it('speaks at a press, shows nothing of the word, and lets it be written', async () => {
    const spoken = giveVoices('en-GB', 'fr-FR');
    const { game, part, shown, reach } = await startRecall('ask="listen"');
    await reach(2);
    game.focus();
    expect([spoken, nameOf(focused())]).to.deep.equal([[], 'Listen']);
    expect(textOf(game) + announced(game)).not.to.include('chien');
    await press('Enter');
    await click(button(game, 'Write it'));
    expect(focused()).to.equal(part('box'));
    await sendKeys({ type: 'chien' });
    await press('Enter');
    expect([spoken[0], shown('verdict'), shown('prompt')]).to.deep.equal([
      ['chien', 'fr-FR'],
      'Right!',
      'chien',
    ]);
  });

  it('with no voice for the language, says so and offers no listening', async () => {
    const spoken = giveVoices('en-GB');
    const { game, start } = await mountRecall('ask="listen"');
    expect(textOf(game)).to.include('French');
    expect(deepAll(game, '.option').map(nameOf)).to.deep.equal(['Learn', 'Choose', 'Type']);
    game.preset = { rules: 1, options: { ask: 'listen', from: 0 } };
    await start();
    expect([game.state, button(game, 'Start'), spoken]).to.deep.equal(['idle', undefined, []]);
  });
});
