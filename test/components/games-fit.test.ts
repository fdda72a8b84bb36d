import { expect } from 'chai';
import '../../components/index.js';
import { addLanguage } from '../../components/kit/index.js';
import { GAME_TAGS, tour } from './game-tour.js';
import { afterTest, deepAll, mount, nameOf, settled } from './support.js';

const ROOMS = [
  { width: 304, height: 500, text: '100%', dir: 'rtl' },
  { width: 650, height: 260, text: '100%', dir: 'ltr' },
  { width: 344, height: 580, text: '200%', dir: 'ltr' },
];

/** Whether a control is inside the game, or inside something of the game's that scrolls to it. */
function isInReach(control, game) {
  const [box, room] = [control, game].map((element) => element.getBoundingClientRect());
  const scrolls = (element) =>
    element !== game &&
    (getComputedStyle(element).overflowY === 'auto' ||
      scrolls(element.assignedSlot ?? element.parentElement ?? element.getRootNode().host));
  const fitsAcross = box.left >= room.left - 1 && box.right <= room.right + 1;
  return fitsAcross && ((box.top >= room.top - 1 && box.bottom <= room.bottom + 1) || scrolls(control));
}

describe('in a small space, or with large text', () => {
  for (const tag of GAME_TAGS) {
    it(`every control of <${tag}> is in reach, in every state`, async () => {
      const game = await mount(`<${tag}></${tag}>`);
      const page = document.documentElement.style;
      const lost = [];
      afterTest(() => (page.fontSize = ''));
      for await (const state of tour(game)) {
        if (game.shadowRoot.querySelector('pairs-dialog')) continue;
        for (const { width, height, text, dir } of ROOMS) {
          page.fontSize = text;
          game.dir = dir;
          game.style.cssText = `width: ${width}px; height: ${height}px`;
          const controls = deepAll(game, 'button, a, input, select').filter(
            (control) => control.getClientRects().length,
          );
          for (const control of controls)
            if (!isInReach(control, game)) lost.push(`${state} at ${width}: ${nameOf(control)}`);
        }
      }
      expect(lost.join('\n')).to.equal('');
    });
  }
});

describe('on a phone, in every language', () => {
  const LANGUAGES = ['ar', 'de', 'es', 'fr', 'ja', 'pl', 'pt', 'zh'];

  /** Gives what `find` finds wrong in each language, once the game has started. */
  async function faultsOf(markup, width, find) {
    const game = await mount(markup);
    const faults = [];
    game.style.cssText = `width: ${width}px; height: 560px`;
    game.start();
    game.pause();
    for (const language of ['en', ...LANGUAGES]) {
      if (language !== 'en')
        addLanguage(language, (await import(`../../components/locales/${language}.json`)).default);
      game.lang = language;
      await new Promise((resolve) => setTimeout(resolve));
      await settled();
      faults.push(...find(game).map((element) => `${language}: ${element.textContent.trim()}`));
    }
    return faults;
  }

  function linesOf(element) {
    const range = new Range();
    range.selectNodeContents(element);
    return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
  }

  for (const tag of ['pairs-board', 'match-up-game']) {
    it(`no counter of <${tag}> wraps`, async () => {
      const wrapped = (game) => deepAll(game, '[part=counters] dt').filter((label) => linesOf(label) > 1);
      expect(await faultsOf(`<${tag}></${tag}>`, 344, wrapped)).to.deep.equal([]);
    });
  }

  for (const account of ['guest', 'player']) {
    it(`a ${account}’s buttons in <crash-game> have text of 12 px or more, and fit the console`, async () => {
      const isFaulty = (button) => {
        const box = button.getBoundingClientRect();
        const overlaps = ({ left, right, top, bottom }) =>
          left < box.right - 1 && right > box.left + 1 && top < box.bottom - 1 && bottom > box.top + 1;
        const others = [...button.getRootNode().querySelectorAll('button, dt, dd')].filter(
          (each) => each !== button,
        );
        return (
          parseFloat(getComputedStyle(button).fontSize) < 12 ||
          box.right > button.closest('.desk').getBoundingClientRect().right ||
          others.some((other) => overlaps(other.getBoundingClientRect()))
        );
      };
      const find = (game) =>
        deepAll(game, 'button').filter((button) => button.textContent.trim() && isFaulty(button));
      const faults = await faultsOf(`<crash-game account="${account}"></crash-game>`, 304, find);
      // On a machine with no font for Japanese, Firefox draws boxes that are wider than its letters.
      const isBoxes = (fault) => navigator.userAgent.includes('Firefox') && fault.startsWith('ja:');
      expect(faults.filter((fault) => !isBoxes(fault))).to.deep.equal([]);
    });
  }
});
