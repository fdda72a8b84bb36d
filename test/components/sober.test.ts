// What a page can take out of a game, or put in its own terms.
import { expect } from 'chai';
import '../../components/index.js';
import { GAME_TAGS, tour } from './game-tour.js';
import { mountSimon } from './simon-support.js';
import {
  announced,
  button,
  click,
  deep,
  deepAll,
  expectAccessible,
  mount,
  mountGame,
  nameOf,
  press,
  settled,
  textOf,
} from './support.js';

const BRAND = 'style="--pairs-color-brand: #6b1f2a"';
const picture = (slot, alt = '') =>
  `<img slot="${slot}" alt="${alt}" src="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E">`;
const texts = (root, selector) => deepAll(root, selector).map(({ textContent }) => textContent.trim());

async function started(markup) {
  const { game, advance } = await mountGame(markup);
  game.start();
  await advance(0);
  return game;
}

async function tap(game, ...names) {
  for (const name of names) {
    button(game, name).click();
    await settled();
  }
}

describe('fixed settings', () => {
  for (const tag of ['pairs-board', 'match-up-game', 'crash-game']) {
    it(`take the sound’s button off <${tag}>, and are not remembered`, async () => {
      const game = await mount(`<${tag} fixed-settings='{"muted": true}'></${tag}>`);
      game.settings = { muted: false };
      await settled();
      expect([game.settings.muted, button(game, 'Mute') ?? button(game, 'Unmute')]).to.deep.equal([
        true,
        undefined,
      ]);
      game.removeAttribute('fixed-settings');
      await settled();
      expect([game.settings.muted, Boolean(button(game, 'Mute'))]).to.deep.equal([false, true]);
    });
  }

  it('narrow Simon’s choices, and with none left take Settings off the menu', async () => {
    const { game } = await mountSimon(`fixed-settings='{"level": 3, "sounds": ["farm", "silence"]}'`);
    await tap(game, 'Menu', 'Settings');
    expect(texts(game, '.option')).to.deep.equal(['Farm animals', 'Silence']);
    game.fixedSettings = { level: 3, sounds: 'silence' };
    await tap(game, 'Close', 'Menu');
    expect(button(game, 'Settings')).to.equal(undefined);
    await tap(game, 'Close', 'Play');
    expect(textOf(deep(game, '[part=mode]'))).to.equal('Level 3');
  });

  it('leave Chameleon no control', async () => {
    const game = await mount(
      `<chameleon-game fixed-settings='{"theme": "cool", "strict": true, "muted": true}'></chameleon-game>`,
    );
    expect([button(game, 'Settings'), deep(game, 'input')]).to.deep.equal([undefined, undefined]);
    expect(game.settings).to.deep.equal({ theme: 'cool', strict: true, muted: true });
  });

  it('hold Crash! to a brand, whatever the player chose elsewhere, unless the page offers themes again', async () => {
    (await mount('<crash-game></crash-game>')).settings = { deviceTheme: 'mint' };
    const game = await mount(`<crash-game ${BRAND}></crash-game>`);
    game.focus();
    await press('ArrowDown', 'ArrowRight');
    expect([game.settings.deviceTheme, deep(game, '.arrows')]).to.deep.equal(['coral', undefined]);
    expect(textOf(game)).not.to.match(/Coral|Dice|theme/);
    game.fixedSettings = { deviceTheme: ['mint', 'retro'] };
    await settled();
    expect([game.settings.deviceTheme, deepAll(game, '.arrows button').length]).to.deep.equal(['mint', 2]);
  });

  it('are not needed to drop the themes of sprites that were replaced', async () => {
    const game = await mount(`<crash-game>${picture('left-square')}${picture('right-square')}</crash-game>`);
    expect(deepAll(game, '.arrows button').map(nameOf).join()).not.to.contain('player');
    expect(textOf(game)).to.contain('Coral').and.not.contain('Jellies');
  });

  it('keep Simon’s comic sounds out of a brand', async () => {
    const { game } = await mountSimon(BRAND);
    await tap(game, 'Menu', 'Settings');
    expect(texts(game, '.option').slice(0, 4)).to.deep.equal(['Beeps', 'Harpsichord', 'Silence', 'Level 1']);
  });
});

describe('a wrong attribute is named', () => {
  for (const [markup, message] of [
    [`<crash-game fixed-settings='{"deviceTheme": "pink"}'>`, 'cannot have deviceTheme as ["pink"]'],
    [`<crash-game fixed-settings='{"constructor": 1}'>`, 'cannot have constructor'],
    [`<simon-game fixed-settings='{"sounds": []}'>`, 'cannot have sounds'],
    [`<simon-game fixed-settings="muted">`, 'The fixed-settings attribute is not valid JSON'],
    ['<pairs-board counters="time lives">', 'There is no counter "lives". Choose from: level'],
    ['<match-up-game counters="level">', 'Choose from: time progress found'],
  ]) {
    it(markup, async () => expect(textOf(await mount(markup))).to.contain(message));
  }
});

describe('counters', () => {
  for (const [tag, counters, labels] of [
    ['pairs-board', 'time attempts', ['Time', 'Attempts']],
    ['pairs-board', '', []],
    ['match-up-game', 'time', ['Time']],
    ['match-up-game', '', []],
  ]) {
    it(`of <${tag} counters="${counters}"> are those that it names`, async () => {
      const game = await started(`<${tag} counters="${counters}"></${tag}>`);
      expect([game.state, texts(game, 'dt')]).to.deep.equal(['playing', labels]);
      expect(deepAll(game, '[part=counters]')).to.have.length(Math.sign(labels.length));
    });
  }
});

describe('in a page that ranks nothing', () => {
  for (const markup of [
    ...GAME_TAGS.flatMap((tag) => [`<${tag}>`, `<${tag} seed="x">`]),
    `<pairs-board deck='["a", "b"]'>`,
    '<pairs-board practice>',
  ]) {
    it(`${markup} says nothing of ranks`, async () => {
      const game = await started(markup);
      expect([game.state, textOf(game).match(/\w*ranked/i)]).to.deep.equal(['playing', null]);
    });
  }
});

describe('an outcome', () => {
  for (const [tag, game, unit] of [
    ['match-up-game', 'match-up', 'milliseconds'],
    ['crash-game', 'crash', 'points'],
  ]) {
    it(`of <${tag}> has its game and its unit`, async () => {
      const { game: element, events } = await mountGame(`<${tag}></${tag}>`);
      for await (const state of tour(element)) if (events.over.length || state === 'over') break;
      expect(events.over[0].outcome).to.include({ game, unit });
    });
  }
});

describe('Simon in a page', () => {
  it('keeps its pads’ art clear of a square hub', async () => {
    const { game } = await mountSimon('');
    for (const [width, height] of [
      [320, 480],
      [360, 640],
      [500, 500],
      [800, 600],
      [640, 300],
      [1280, 720],
    ]) {
      game.style.cssText = `--pairs-radius-round: 0; width: ${width}px; height: ${height}px`;
      const hub = deep(game, '[part=hub]').getBoundingClientRect();
      for (const art of deepAll(game, '.singer')) {
        const { left, right, top, bottom } = art.getBoundingClientRect();
        const isCovered = left < hub.right && right > hub.left && top < hub.bottom && bottom > hub.top;
        expect([isCovered, right - left > 80], `${width}×${height}`).to.deep.equal([false, true]);
      }
    }
  });

  it('names a pad by its picture’s alt, or else by its colour alone', async () => {
    const { game, advance } = await mountSimon();
    game.innerHTML = picture('red', 'Amphora') + picture('blue');
    await new Promise((resolve) => setTimeout(resolve));
    await tap(game, 'Play');
    expect(deepAll(game, 'button.pad').map(nameOf)).to.deep.equal([
      'Green triangle',
      'Amphora',
      'Yellow star',
      'Blue',
    ]);
    await advance(1000);
    expect(announced(game)).to.equal('Amphora');
  });

  it('dims only itself when it ends, and the page stays in use', async () => {
    const field = await mount('<input aria-label="Email">');
    const { game, lose, dialog } = await mountSimon('seed="c" style="width: 400px; height: 400px"');
    await tap(game, 'Play');
    await lose();
    expect(dialog().getBoundingClientRect().toJSON()).to.deep.equal(game.getBoundingClientRect().toJSON());
    expect([deep(game, ':modal'), deep(game, '.stage').inert]).to.deep.equal([undefined, true]);
    await click(field);
    await press('a', 'Escape');
    expect([field.value, game.state]).to.deep.equal(['a', 'over']);
  });
});

describe('Chameleon with a page’s mascot', () => {
  it('names it in every state and step, on a plain ground', async () => {
    const game = await mount(`<chameleon-game>${picture('mascot', 'Olga')}</chameleon-game>`);
    let said = '';
    for await (const state of tour(game)) {
      for (let step = 0; state === 'instructions' && step < 5; step++) {
        said += textOf(game);
        await tap(game, 'Next');
      }
      said += textOf(game);
      for (const scene of deepAll(game, '.scene'))
        expect(getComputedStyle(scene).backgroundImage).to.equal('none');
    }
    expect(said)
      .to.contain('Watch Olga…')
      .and.not.match(/Simon|\bhe\b/i);
  });

  it('keeps the page’s own wording', async () => {
    const game = await mount(
      `<chameleon-game wording='{"tagline": "Ours"}'>${picture('mascot')}</chameleon-game>`,
    );
    expect(textOf(game)).to.contain('Ours');
  });
});

describe('<pairs-field> with checkboxes and radios', () => {
  const radio = (id) => `<input type="radio" name="tour" id="${id}" required>`;
  const box = '<input type="checkbox" required>';

  for (const [name, inside, labels] of [
    ['a box after its label', `<label>Agree</label>${box}`, ['Agree']],
    ['a box in its label', `<label>${box} Agree</label>`, ['Agree']],
    [
      'radios in labels',
      `<label>Tour</label><label>${radio('a')} A</label><label>${radio('b')} B</label>`,
      ['A', 'B'],
    ],
    [
      'radios beside labels',
      `<label>Tour</label>${radio('a')}<label>A</label>${radio('b')}<label>B</label>`,
      ['A', 'B'],
    ],
  ]) {
    it(`lays out and validates ${name}`, async () => {
      const form = await mount(
        `<form><pairs-field>${inside}</pairs-field><pairs-field><label>Name</label><input required></pairs-field></form>`,
      );
      const field = form.firstElementChild;
      const inputs = [...field.querySelectorAll('input')];
      expect(inputs.map((input) => [...input.labels].map(textOf).join())).to.deep.equal(labels);
      for (const input of inputs) {
        const [own, label] = [input, input.labels[0]].map((each) => each.getBoundingClientRect());
        expect(own.left - field.getBoundingClientRect().left).to.be.below(10);
        expect(own.top + own.height / 2).to.be.closeTo(label.top + label.height / 2, 4);
      }
      const bubbles = [];
      for (const input of form.elements)
        input.addEventListener('invalid', (event) => bubbles.push(!event.defaultPrevented));
      form.requestSubmit();
      await settled();
      expect(bubbles).to.contain(false).and.not.contain(true);
      expect([field.error, document.activeElement]).to.deep.equal([inputs[0].validationMessage, inputs[0]]);
      expect(inputs.map(({ ariaInvalid }) => ariaInvalid)).to.deep.equal(labels.map(() => 'true'));
      await expectAccessible(field);
      await click(inputs.at(-1));
      expect([field.error, ...inputs.map(({ ariaInvalid }) => ariaInvalid)]).to.deep.equal([
        '',
        ...labels.map(() => 'false'),
      ]);
    });
  }
});
