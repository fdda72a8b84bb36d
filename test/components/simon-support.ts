import '../../components/games/simon/define.js';
import { button, deep, deepAll, mountGame, replace, settled, textOf } from './support.js';

export const PADS = ['Green triangle', 'Red circle', 'Yellow star', 'Blue square'];

/** What the seed "c" deals. */
const STEPS = [1, 0, 0, 3, 3, 2, 2, 0, 0, 0];

export async function mountSimon(attributes = 'seed="c"', clock?) {
  const mounted = await mountGame(`<simon-game ${attributes}></simon-game>`, clock);
  const { game } = mounted;
  const hub = () => textOf(deep(game, '[part=hub]'));
  const lit = () => deepAll(game, 'button.lit').map((pad) => pad.ariaLabel);

  async function tap(...names) {
    for (const name of names) {
      button(game, PADS[name] ?? name).click();
      await settled();
    }
  }

  async function awaitTurn() {
    while (!hub().includes('Your turn')) {
      if (!mounted.clock.timers.size) throw new Error(`No turn is coming: the game is ${game.state}.`);
      mounted.clock.advance(
        Math.min(...[...mounted.clock.timers].map(({ due }) => due)) - mounted.clock.time,
      );
      await game.updateComplete;
    }
  }

  let length = 0;
  game.addEventListener('pairs-start', () => (length = 0));

  async function repeat(sequences) {
    for (let count = 0; count < sequences; count++) {
      await awaitTurn();
      await tap(...STEPS.slice(0, ++length));
    }
  }

  async function lose() {
    await awaitTurn();
    await tap(2);
    await mounted.advance(1000);
  }

  return { ...mounted, hub, lit, tap, awaitTurn, repeat, lose, dialog: () => deep(game, 'pairs-dialog') };
}

export async function pick(game, label) {
  deepAll(game, 'label')
    .find((option) => textOf(option) === label)
    .click();
  await settled();
}

/** Stands in for the speakers. Gives the list that each sound's buffer joins as it starts, and each context. */
export function listen() {
  const heard = { sounds: [], contexts: [] };
  replace(window, 'AudioContext', {
    value: class extends OfflineAudioContext {
      isClosed = false;
      resumes = 0;
      constructor() {
        super(1, 128, 44_100);
        heard.contexts.push(this);
      }
      async resume() {
        this.resumes++;
        throw new Error('Not allowed yet.');
      }
      async close() {
        this.isClosed = true;
      }
    },
  });
  replace(AudioBufferSourceNode.prototype, 'start', {
    value() {
      heard.sounds.push(this.buffer.getChannelData(0).slice(2000, 2004).join());
    },
  });
  return heard;
}
