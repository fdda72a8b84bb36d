// The smallest of games, for testing the kit itself: tap the lit one of three pads, for three seconds.
import { html } from 'lit';
import { cabinet, cabinetStyles, defineGame, GameElement } from '../../components/kit/index.js';
import { createRandom, IllegalMove, TIMEOUT } from '../../components/rules/index.js';

const light = (seed, taps) => createRandom(`${seed}/${taps}`).below(3);

export const tapRules = {
  game: 'tap',
  title: 'Tap',
  version: 1,
  boards: [{ id: 'tap', label: 'Points', unit: 'points' }],
  worth: 1,
  readOptions: (raw) => (raw && !Object.keys(raw).length ? {} : undefined),
  isRanked: () => true,
  start: (seed) => ({ seed, taps: 0, points: 0, lit: light(seed, 0) }),
  play(state, { type, value }) {
    if (type === TIMEOUT) return { ...state, isOver: true };
    if (type !== 'tap') return new IllegalMove('there is no such move');
    const taps = state.taps + 1;
    const points = state.points + (value === state.lit ? this.worth : 0);
    return { ...state, taps, points, lit: light(state.seed, taps) };
  },
  phase: ({ isOver }) => (isOver ? 'over' : 'playing'),
  deadline: () => 3000,
  outcome: ({ points }) => ({ score: points, board: 'tap', entries: { tap: points } }),
};

export class TapGame extends GameElement {
  static game = { versions: [tapRules] };
  static styles = [GameElement.styles, cabinetStyles];

  pad(pad, { lit }, { move }) {
    return html`<button @click=${() => move('tap', pad)}>${pad === lit ? 'Lit' : 'Dark'}</button>`;
  }

  board(state, scene) {
    return [0, 1, 2].map((pad) => this.pad(pad, state, scene));
  }

  counters({ points }) {
    return [['Points', points]];
  }

  stage(scene) {
    return cabinet(scene, {
      board: (state) => this.board(state, scene),
      counters: (state) => this.counters(state, scene),
    });
  }
}

let defined = 0;

/** Registers the game with some of its members, or of its `static game`, replaced. Gives its tag. */
export function defineTap({ game, styles = TapGame.styles, ...members } = {}) {
  class Variant extends TapGame {
    static game = { ...TapGame.game, ...game };
    static styles = styles;
  }
  Object.assign(Variant.prototype, members);
  defineGame(`tap-game-${++defined}`, Variant);
  return `tap-game-${defined}`;
}
