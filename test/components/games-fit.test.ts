import { expect } from 'chai';
import '../../components/index.js';
import { GAME_TAGS, tour } from './game-tour.js';
import { afterTest, deepAll, mount, nameOf } from './support.js';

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
