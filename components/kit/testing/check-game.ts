import { focusedElement } from '../../elements/core/focus-detour.js';
import type { GameElement } from '../game-element.js';
import { Broken } from './expect.js';
import { Detour, type MakeMove, Player } from './player.js';
import { motion, screenReader } from './promises/access.js';
import { SAMPLE_DECK, takesDeck } from './promises/deck.js';
import { keys, presses } from './promises/input.js';
import { playAgain, removal, restart } from './promises/lifetime.js';
import { pureRules, replays } from './promises/recording.js';
import { sound, storage } from './promises/surroundings.js';
import { ending, frameRate, hiddenTab, oneClock } from './promises/time.js';
import { type Bench, type Check, type Rehearsal, rehearse } from './rehearsal.js';
import { Sandbox } from './sandbox.js';
import { Session } from './session.js';

export interface CheckOptions<State = unknown> {
  /** For a game that pressing its buttons and keys at random cannot finish. It is called four times a second of play. */
  readonly play?: MakeMove<State>;
  /** To set on each element that is checked, such as a `preset`. */
  readonly properties?: object;
}

const PROMISES: Readonly<Record<string, Check>> = {
  'pure rules': pureRules,
  replay: replays,
  'one clock': oneClock,
  ending,
  'hidden tab': hiddenTab,
  'frame rate': frameRate,
  restart,
  'play again': playAgain,
  removal,
  presses,
  keys,
  sound,
  storage,
  'screen reader': screenReader,
  motion,
  deck: takesDeck,
};

/** The promises that a deck could break, which are checked again with one. */
const WITH_A_DECK = ['pure rules', 'replay', 'presses', 'screen reader', 'deck'];

/** Runs something in a sandbox, and leaves the page as it was. Gives the cause if it fails. */
async function attempt(
  create: () => GameElement,
  player: Player,
  run: (bench: Bench) => Promise<unknown>,
): Promise<string | undefined> {
  const errors: unknown[] = [];
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('error', ({ error }) => void (error && errors.push(error)), { signal });
  addEventListener('unhandledrejection', ({ reason }) => errors.push(reason), { signal });

  const focused = focusedElement();
  const sandbox = new Sandbox();
  let session: Session | undefined;
  const mount = async (framesPerSecond?: number): Promise<Session> => {
    session?.game.remove();
    sandbox.storage.clear();
    session = new Session(create(), framesPerSecond);
    document.body.append(session.game);
    await session.settle();
    return session;
  };
  const start = async (framesPerSecond?: number): Promise<Session> => {
    const mounted = await mount(framesPerSecond);
    await mounted.start();
    return mounted;
  };
  const failures: unknown[] = [];
  await run({ sandbox, player, mount, start }).catch((error) => failures.push(error));
  session?.game.remove();
  await session?.settle().catch((error) => failures.push(error));
  sandbox.restore();
  focused.focus({ preventScroll: true });

  // Rejections are reported in a later task. What the game threw explains whatever failed after it.
  await new Promise((resolve) => setTimeout(resolve));
  listening.abort();
  return [...errors, ...failures].map(explain)[0];
}

const explain = (error: unknown): string =>
  error instanceof Broken || error instanceof Detour ? error.message : `it threw ${String(error)}`;

/** Not if it was given a deck of its own, or needs another kind, such as one of pictures. */
const playsSampleDeck = (game: GameElement & { readonly deck?: unknown }): boolean =>
  Boolean(game['play'].rules.takesDeck) && game.deck === SAMPLE_DECK && !game['problem']();

/**
 * Plays a game in this page, many times over, and holds it to the kit's promises. It rejects with one error, which
 * has a line for each broken promise and its cause. Await one check before starting another.
 */
export async function checkGame<State = unknown>(
  tag: string,
  options: CheckOptions<State> = {},
): Promise<void> {
  const element = customElements.get(tag);
  if (!element || !('game' in element))
    throw new Error(`<${tag}> is not a game that defineGame has registered.`);
  const creator = (more?: object) => (): GameElement =>
    Object.assign(new element() as GameElement, more, options.properties);
  const player = new Player(options.play);

  async function check(create: () => GameElement, names: readonly string[], how = ''): Promise<string[]> {
    let rehearsal!: Rehearsal;
    const obstacle = await attempt(create, player, async (bench) => (rehearsal = await rehearse(bench)));
    if (obstacle) throw new Error(`<${tag}> could not be played${how}: ${obstacle}.`);
    const lines: string[] = [];
    for (const [name, promise] of Object.entries(PROMISES)) {
      const cause =
        names.includes(name) && (await attempt(create, player, (bench) => promise(bench, rehearsal)));
      if (cause) lines.push(`- ${name}${how}: ${cause}`);
    }
    return lines;
  }

  const broken = await check(creator(), Object.keys(PROMISES));
  const withDeck = creator({ deck: SAMPLE_DECK });
  if (!broken.length && playsSampleDeck(withDeck()))
    broken.push(...(await check(withDeck, WITH_A_DECK, ' with a deck')));
  if (broken.length)
    throw new Error(`<${tag}> breaks ${broken.length} of the kit's promises:\n${broken.join('\n')}`);
}
