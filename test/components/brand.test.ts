import { expect } from 'chai';
import { css as chameleonCss } from '../../components/games/chameleon/tokens.generated.js';
import { css as crashCss } from '../../components/games/crash/tokens.generated.js';
import { css as matchUpCss } from '../../components/games/match-up/tokens.generated.js';
import { css as recallCss } from '../../components/games/recall/tokens.generated.js';
import { css as simonCss } from '../../components/games/simon/tokens.generated.js';
import '../../components/index.js';
import { css } from '../../components/styles/css.js';
import { CORE_TOKENS, THEMES_CSS } from '../../components/styles/tokens.generated.js';
import { GAME_TAGS, tour } from './game-tour.js';
import { deep, deepAll, mount, settled } from './support.js';

const TAG_OF = {
  color: css,
  'match-up': matchUpCss,
  simon: simonCss,
  chameleon: chameleonCss,
  crash: crashCss,
  recall: recallCss,
};
const THEMES = Array.from(THEMES_CSS.matchAll(/theme='([\w-]+)'/g), ([, theme]) => theme);
const read = async (path) => (await fetch(path)).text();

const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
function channels(colour) {
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

/** What a token comes to inside an element. */
function colourOf(token, inside) {
  const [, tag] = Object.entries(TAG_OF).find(([prefix]) => token.startsWith(prefix));
  inside.firstElementChild.style.cssText = tag([`color: var(--pairs-${token})`]).cssText;
  return channels(getComputedStyle(inside.firstElementChild).color);
}

function contrast(...colours) {
  const linear = (channel) => (channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([red, green, blue]) =>
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const [dark, light] = colours.map(luminance).sort((one, other) => one - other);
  return (light + 0.05) / (dark + 0.05);
}

/** Every one of some texts on every one of some grounds. */
const each = (prefix, texts, grounds, least = 4.5) =>
  texts
    .split(' ')
    .flatMap((text) =>
      grounds.split(' ').map((ground) => [`${prefix}-${text}`, `${prefix}-${ground}`, least]),
    );

const TEXT_AND_GROUND = [
  ...each('color', 'text text-muted text-highlight text-danger', 'surface surface-raised'),
  ...['brand', 'accent', 'best'].flatMap((ground) => each('color', `on-${ground}`, ground)),
  ...each('color', 'on-card', 'card card-matched card-missed'),
  ...each('color', 'border', 'surface', 3),
  ...each('color', 'focus', 'outline', 3),
  ...each('match-up', 'on-sky', 'sky horizon'),
  ...each('match-up', 'title', 'horizon'),
  ...each('match-up', 'title', 'sky', 3),
  ...each('match-up', 'on-card', 'card'),
  ...each('match-up', 'on-button', 'button'),
  ...each('simon', 'on-frame', 'frame'),
  ...each('simon', 'ink', 'light green red yellow blue', 3),
  ...each('chameleon', 'on-ground', 'ground paper'),
  ...each('chameleon', 'ink', 'red blue yellow green warm cool pastel'),
  ...each('crash', 'dark', 'on-dark coral mint lemon lilac retro'),
  ...each('recall', 'on-sky title', 'sky horizon'),
  ...each('recall', 'ink', 'paper'),
];

const brand = (colours) =>
  `style="${Object.entries(colours)
    .map(([name, value]) => `--pairs-color-${name}:${value}`)
    .join(';')}"`;

const LOOKS = [
  ...THEMES.map((theme) => `data-pairs-theme="${theme}"`),
  brand({ brand: '#2f5d46', accent: '#a8431f', surface: '#faf3e3', text: '#33261a' }),
  brand({ brand: '#ffe600', accent: '#777777', surface: '#ffffff', text: '#222222' }),
  brand({ brand: '#001040', accent: '#ff0000', surface: '#111111', text: '#eeeeee' }),
  brand({ surface: '#ffffff', text: '#222222' }),
  brand({ brand: '#ffe600', accent: '#001040' }),
  brand({ surface: '#000000' }),
  brand({ text: '#ffffff' }),
];

const PAINTS = [
  'color',
  'backgroundColor',
  'backgroundImage',
  'borderTopColor',
  'boxShadow',
  'textShadow',
  'fill',
  'stroke',
];
/** The faces are what the rules deal, and a page's artwork is its own. */
const isDressing = (element) =>
  !element.closest('pairs-card > :not([slot]), .artwork') && element.getClientRects().length;
const looks = (game) =>
  deepAll(game, '*')
    .filter(isDressing)
    .map((element) => [element, getComputedStyle(element)]);
const paintOf = (game) =>
  looks(game)
    .map(([, style]) => PAINTS.map((paint) => style[paint]).join())
    .join();

/** The default of every token that a brand should replace, as it is computed. White is nobody's. */
async function ourColours() {
  const files = [
    'styles',
    ...Object.keys(TAG_OF)
      .slice(1)
      .map((id) => `games/${id}`),
  ];
  const groups = await Promise.all(
    files.map(async (folder) => (await import(`/components/${folder}/tokens.json`)).default),
  );
  return groups
    .flatMap((file) => Object.entries(file))
    .flatMap(([group, tokens]) =>
      Object.values(tokens).filter((token) => group === 'color' || token.$extensions),
    )
    .map((token) => token.$value?.hex)
    .filter((hex) => hex && hex !== '#ffffff')
    .map((hex) => `(${channels(hex).join(', ')}`);
}

describe('a brand', () => {
  for (const look of LOOKS) {
    it(`is readable with ${look}`, async () => {
      const box = await mount(`<div ${look}><i></i></div>`);
      const faint = TEXT_AND_GROUND.filter(
        ([text, ground, least]) => contrast(colourOf(text, box), colourOf(ground, box)) < least,
      );
      expect(faint.join(' ')).to.equal('');
    });
  }

  it('gives way to any token that is set', async () => {
    const names = [
      ...Object.keys(CORE_TOKENS).filter((name) => name.startsWith('color')),
      ...TEXT_AND_GROUND.flatMap((row) => row.slice(0, 2)),
    ];
    const box = await mount('<div data-pairs-theme="light"><i></i></div>');
    for (const name of new Set(names)) {
      box.style.cssText = `--pairs-${name}: rgb(1, 2, 3)`;
      expect(colourOf(name, box), name).to.deep.equal([1, 2, 3]);
    }
  });

  for (const tag of GAME_TAGS) {
    it(`reaches <${tag}> from every theme, and the default theme takes it away`, async () => {
      const outer = await mount(
        `<div style="width: 600px; --pairs-duration-medium: 0s; --pairs-duration-fast: 0s"><${tag}></${tag}></div>`,
      );
      const game = outer.firstElementChild;
      const paintIn = (theme) => {
        outer.dataset.pairsTheme = theme;
        return paintOf(game);
      };
      const own = paintIn('');
      expect(new Set(THEMES.map(paintIn)).size).to.equal(THEMES.length);
      game.dataset.pairsTheme = 'default';
      expect(paintIn('light')).to.equal(own);
    });

    it(`leaves no colour, font, corner or drawing of ours in any state of <${tag}>`, async () => {
      const page = new DOMParser().parseFromString(
        await read('/test/fixtures/cream-brand.html'),
        'text/html',
      );
      const game = await mount(page.querySelector(tag).outerHTML + page.querySelector('style').outerHTML);
      game.parentElement.className = page.body.className;
      const ours = await ourColours();
      const found = new Set();
      for await (const state of tour(game)) {
        for (const [element, style] of looks(game)) {
          const paints = PAINTS.map((paint) => style[paint]).join();
          const faults = [
            ours.find((colour) => paints.includes(colour)),
            element.textContent.trim() &&
              element.localName !== 'button' &&
              !/Georgia/.test(style.fontFamily) &&
              style.fontFamily,
            parseFloat(style.borderTopLeftRadius) + parseFloat(style.borderBottomRightRadius) > 0 &&
              element.type !== 'radio' &&
              'round',
            element.matches(
              '.pixels, .emblem, .face, svg.singer, svg.chameleon, svg.lantern, .square > .body',
            ) && 'art',
          ];
          for (const fault of faults.filter(Boolean))
            found.add(`${state}: ${element.cloneNode().outerHTML} ${fault}`);
        }
      }
      expect([...found].join('\n')).to.equal('');
    });

    it(`can style the main button of <${tag}> apart from the others`, async () => {
      const game = await mount(`<${tag}></${tag}><style>${tag}::part(primary) { order: 7 }</style>`);
      expect(
        deepAll(game, 'button').filter((button) => getComputedStyle(button).order === '7'),
      ).to.have.length(1);
    });
  }

  it('puts a card back that comes late on every card, and takes it off again', async () => {
    const board = await mount('<pairs-board></pairs-board>');
    const backs = async () => {
      await new Promise((resolve) => setTimeout(resolve));
      await settled();
      return deepAll(board, 'pairs-card b').length;
    };
    board.start();
    await settled();
    board.innerHTML = '<b slot="card-back">?</b>';
    expect(await backs()).to.equal(6);
    expect(deep(board, '.emblem').getClientRects()).to.have.length(0);
    board.replaceChildren();
    expect(await backs()).to.equal(0);
  });
});
