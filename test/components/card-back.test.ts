import { expect } from 'chai';
import '../../components/games/match-up/define.js';
import '../../components/games/pairs/define.js';
import { deep, mount, settled } from './support.js';

for (const tag of ['pairs-board', 'match-up-game']) {
  describe(`the card-back of <${tag}>`, () => {
    async function start(style, sheet = '') {
      const game = await mount(`<${tag} style="${style}"><img slot="card-back" alt=""></${tag}>${sheet}`);
      game.start();
      await settled();
      return game;
    }
    const fitOf = (game) => getComputedStyle(deep(game, 'pairs-card img')).objectFit;

    for (const [width, height] of [
      [344, 700],
      [640, 300],
      [780, 560],
    ]) {
      it(`covers a card of the stated shapes at ${width}×${height}`, async () => {
        const game = await start(`width: ${width}px; height: ${height}px`);
        const { offsetWidth, offsetHeight } = deep(game, 'pairs-card');
        expect(offsetWidth / offsetHeight).to.be.within(10 / 13 - 0.02, 21 / 20 + 0.02);
        expect(fitOf(game)).to.equal('cover');
      });
    }

    it('shows whole if the page says so', async () => {
      const game = await start('', `<style>${tag}::part(card-back) { object-fit: contain }</style>`);
      expect(fitOf(game)).to.equal('contain');
    });
  });
}
