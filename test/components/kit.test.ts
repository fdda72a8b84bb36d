import { expect } from 'chai';
import { html } from 'lit';
import '../../components/elements/score-table/define.js';
import {
  addLanguage,
  css,
  defineGame,
  GameElement,
  SaveSlot,
  SharedBoard,
} from '../../components/kit/index.js';
import { button, deep, mount, mountGame, settled, textOf } from './support.js';
import { defineTap, TapGame, tapRules } from './tap-game.js';

async function tapLit(game) {
  await settled();
  button(game, 'Lit').click();
  await settled();
}

describe('a game with two versions of its rules', () => {
  const newer = { ...tapRules, version: 2, worth: 10 };
  const tag = defineTap({ game: { versions: [newer, tapRules] } });
  const result = ({ over: [{ detail, outcome }] }) => [detail.rules, outcome.score];

  for (const [name, attributes, expected] of [
    ['a new game by the newer', '', [2, 10]],
    ['a preset by the one that it names', `preset='{"rules":1,"options":{}}'`, [1, 1]],
  ]) {
    it(`plays ${name}, and replays it by the same`, async () => {
      const { game, events, advance } = await mountGame(`<${tag} ${attributes}></${tag}>`);
      game.start();
      await tapLit(game);
      await advance(3000);
      expect([events.start[0].detail.rules, ...result(events)]).to.deep.equal([expected[0], ...expected]);

      const { game: viewer } = await mountGame(`<${tag}></${tag}>`);
      viewer.recording = events.over[0].detail;
      await customElements.whenDefined('pairs-playback');
      await settled();
      deep(viewer, 'pairs-playback').seek(Infinity);
      await settled();
      expect(parseInt(textOf(deep(viewer, '.verdict p')))).to.equal(expected[1]);
    });
  }

  it('continues a save by the older, and plays the next game by the newer', async () => {
    const slotOf = (game) => new SaveSlot(game, game.play, game.records);
    const { game: old } = await mountGame(`<${defineTap()}>`);
    const slot = slotOf(old);
    old.start();
    slot.take();
    await tapLit(old);
    slot.write();

    const { game, events, advance } = await mountGame(`<${tag}></${tag}>`);
    game.play.begin(slotOf(game).read().recording);
    await tapLit(game);
    await advance(3000);
    expect(result(events)).to.deep.equal([1, 2]);
    game.start();
    expect(events.start[0].detail.rules).to.equal(2);
  });

  for (const [preset, message] of [
    ['{"rules":3,"options":{}}', 'a version of the rules'],
    ['{"rules":1,"options":{"pads":9}}', 'options that it takes'],
    ['7', 'a version of the rules'],
    ['{rules', 'not valid JSON'],
  ]) {
    it(`explains the preset ${preset}, starts nothing, and recovers`, async () => {
      const { game, events } = await mountGame(`<${tag} preset='${preset}'></${tag}>`);
      game.start();
      expect([textOf(game).includes(message), events.start]).to.deep.equal([true, []]);
      game.removeAttribute('preset');
      game.start();
      expect(game.state).to.equal('playing');
    });
  }
});

describe('phrases', () => {
  const phrases = {
    cards: '{count, plural, =0 {no cards} one {# card} other {# cards}}',
    big: '{count, number} or {count}',
    hello: 'Hello, {name}',
    bus: 'bus',
    train: 'train',
    tram: 'tram',
  };
  const tag = defineTap({
    game: { phrases },
    counters: (_, { say }) => [[say('bus'), say('hello', { name: '<b>{count}</b> # $&' })]],
  });
  addLanguage('pl', {
    tap: { cards: '{count, plural, one {# karta} few {# karty} many {# kart} other {# karty}}' },
  });
  addLanguage('de', { tap: { big: '{count, number} oder {count}' } });
  addLanguage('pt', { tap: { bus: 'autocarro', train: 'comboio' } });
  addLanguage('pt-BR', { tap: { bus: 'ônibus' } });
  const counted = (key, ...counts) => counts.map((count) => [key, { count }]);
  const vehicles = [['bus'], ['train'], ['tram']];

  for (const [attributes, asked, expected] of [
    ['lang="en"', counted('cards', 0, 1, 2), 'no cards|1 card|2 cards'],
    ['lang="pl"', counted('cards', 1, 2, 5, 22), '1 karta|2 karty|5 kart|22 karty'],
    // Russian has 21 in the singular, but this phrase is still English.
    ['lang="ru"', counted('cards', 21), '21 cards'],
    ['lang="en"', counted('big', 12345.5), '12,345.5 or 12345.5'],
    ['lang="de"', counted('big', 12345.5), '12.345,5 oder 12345,5'],
    ['lang="pt-BR"', vehicles, 'ônibus|comboio|tram'],
    ['lang="PT_br"', vehicles, 'ônibus|comboio|tram'],
    ['lang="pt-AO"', vehicles, 'autocarro|comboio|tram'],
    [`lang="pt-BR" wording='{"bus":"busão"}'`, vehicles, 'busão|comboio|tram'],
    ['lang="not a language!"', [...vehicles, ...counted('cards', 1)], 'bus|train|tram|1 card'],
  ]) {
    it(`say “${expected}” with ${attributes}`, async () => {
      const { say } = (await mount(`<${tag} ${attributes}></${tag}>`)).scene;
      expect(asked.map((phrase) => say(...phrase)).join('|')).to.equal(expected);
    });
  }

  it('follow the nearest lang through shadow roots, in mid-game too, and keep values as text', async () => {
    const outer = await mount('<div lang="pt"><p></p></div>');
    const root = outer.firstChild.attachShadow({ mode: 'open' });
    root.innerHTML = `<div><${tag}></${tag}></div>`;
    const game = root.querySelector(tag);
    game.start();
    await tapLit(game);
    const { recording } = game.play;
    const shown = async () => (await settled(), await settled(), textOf(deep(game, 'dl')));
    expect(await shown()).to.equal('autocarro Hello, <b>{count}</b> # $&');
    outer.lang = 'pt-BR';
    expect(await shown()).to.match(/^ônibus/);
    root.firstChild.lang = 'en';
    expect(await shown()).to.match(/^bus/);
    expect([game.state, game.play.recording]).to.deep.equal(['playing', recording]);
  });
});

describe('a shared board', () => {
  class BoardGame extends TapGame {
    shared = new SharedBoard(this, 3);
    stage(scene) {
      return html`${this.shared.view(scene)}`;
    }
  }
  defineGame('board-game', BoardGame);

  it('shows the answer that was last asked for, whichever comes or fails last', async () => {
    const game = await mount('<board-game></board-game>');
    const asked = [];
    game.addEventListener('pairs-leaderboard', (event) =>
      event.respondWith(new Promise((answer, fail) => asked.push({ ...event.detail, answer, fail }))),
    );
    const loads = ['tap', 'other', 'tap'].map((board) => game.shared.load(board));
    asked[2].answer([{ rank: 1, name: 'Newest', score: 5 }]);
    await loads[2];
    asked[0].answer([{ rank: 1, name: 'Stale', score: 4 }]);
    asked[1].fail(new Error('Too late to matter.'));
    await Promise.all(loads);
    await settled();
    expect(asked.map(({ board, limit }) => `${board} ${limit}`)).to.deep.equal(['tap 3', 'other 3', 'tap 3']);
    expect(textOf(deep(game, 'tbody'))).to.equal('1 Newest 5');
  });

  it('shows the next player nothing that was asked for the last', async () => {
    const game = await mount('<board-game player-id="1"></board-game>');
    const rows = [{ rank: 1, name: 'Ada', score: 5, isOwn: true }];
    const answers = [];
    game.addEventListener('pairs-leaderboard', (event) =>
      event.respondWith(new Promise((answer) => answers.push(answer))),
    );
    void game.shared.load('tap');
    answers[0](rows);
    await settled();
    expect(textOf(game)).to.contain('Ada');
    void game.shared.load('tap');
    game.playerId = '2';
    await settled();
    answers[1](rows);
    await settled();
    expect(textOf(game)).not.to.contain('Ada');
  });
});

describe('the kit, in plain JavaScript', () => {
  it('names what a game has left out', () => {
    expect(() => defineGame('empty-game', class extends GameElement {})).to.throw('needs static game');
  });

  it('keeps what is put into css, and tokens that are not its own', () => {
    // prettier-ignore
    const { cssText } = css`a{order:${2};gap:var(--pairs-space-1);top:var(--pairs-mine)}`;
    expect(cssText).to.equal('a{order:2;gap:var(--pairs-space-1,4px);top:var(--pairs-mine)}');
  });
});
