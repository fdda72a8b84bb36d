// Takes each game through all its screens and dialogs, as a player would.
import { FakeClock } from '../../components/kit/testing/fake-clock.js';
import { deepAll, nameOf, settled } from './support.js';

export const LEADER_NAMES = ['Marguerite', 'Ada', 'Wolfeschlegelsteinha'];

const LEADERS = LEADER_NAMES.map((name, index) => ({
  rank: index + 1,
  name,
  score: 30_000 + index,
  isOwn: index === 1,
}));

/** Each is a list of stops: a name, and the buttons to press or the function to call to get there. */
const TOURS = {
  'pairs-board': ({ play, wait }) => [
    ['help', 'How to play'],
    ['waiting', 'Close', 'Start the game', () => wait(2500)],
    ['playing', () => play(4)],
    ['paused', 'Pause'],
    ['question', 'Resume', 'End game'],
    ['level clear', 'Keep playing', () => play(8)],
    ['level 2', () => play(11)],
    ['over', 'End game', 'Yes, end it'],
  ],
  'match-up-game': ({ play, wait }) => [
    ['help', 'Help'],
    ['leaderboard', 'Back', 'Leaderboard'],
    ['difficulty', 'Back', 'Play'],
    ['waiting', /^Medium/, () => wait(2500)],
    ['playing', () => play(8)],
    ['paused', 'Pause'],
    ['question', 'Resume', 'Quit'],
    ['result', 'Keep playing', () => play(Infinity)],
    ['my times', 'Leaderboard', 'My Times'],
    ['over', 'Close'],
  ],
  'simon-game': ({ play, wait }) => [
    ['help', 'How to play'],
    ['settings', 'Close', 'Menu', 'Settings'],
    ['feedback', 'Close', 'Menu', 'Feedback', 'Send'],
    ['waiting', 'Close', 'Play', () => wait(2500)],
    ['watching', () => play(0), () => wait(1200)],
    ['playing', () => play(5)],
    ['menu', 'Menu'],
    ['paused', 'Pause'],
    ['over', 'Resume', () => play(Infinity)],
    ['scores', 'Close', 'Menu', 'High scores'],
  ],
  'chameleon-game': ({ game, play, wait }) => [
    ['instructions', 'Instructions'],
    ['settings', 'Close', () => (game.settings = { strict: true }), 'Settings'],
    ['waiting', 'Close', /^Start/, () => wait(2500)],
    ['watching', () => play(0), () => wait(4000)],
    ['playing', () => play(2)],
    ['paused', 'Pause'],
    ['question', 'Restart'],
    ['saved', 'Keep playing', 'Save & Leave', 'Save & Leave'],
    ['offer', /^Start/],
    ['over', 'Continue', 'End Game', 'End Game'],
  ],
  'crash-game': ({ game, play, wait }) => [
    ['top five', 'L: top five'],
    ['waiting', 'B: back', 'Start', () => wait(2500)],
    ['playing', () => play(2), () => wait(200)],
    ['paused', 'Pause'],
    ['question', 'Resume', 'Restart'],
    ['over', 'Keep playing', () => wait(5000)],
    ...['mint', 'lemon', 'lilac', 'retro'].map((deviceTheme, index) => [
      deviceTheme,
      () => (game.settings = { deviceTheme, playerTheme: ['robots', 'cats', 'ninjas', 'dice'][index] }),
    ]),
  ],
  'recall-game': ({ game, play, wait }) => [
    ['help', 'How to play'],
    ['waiting', 'Close', () => (game.settings = { ask: 'choose' }), 'Start', () => wait(2500)],
    ['choosing', () => play(0)],
    ['right', () => play(1)],
    ['wrong', () => play(3)],
    ['paused', 'Pause'],
    ['question', 'Resume', 'End game'],
    ['over', 'Keep playing', () => play(Infinity)],
    ['review', 'Review'],
    ['shown', 'Close', () => (game.settings = { ask: 'learn' }), 'Play Again', () => play(0)],
    ['typing', () => (game.settings = { ask: 'type' }), () => game.start(), () => play(0)],
    ['passed', /^I don’t know/],
  ],
};

export const GAME_TAGS = Object.keys(TOURS);

const CONTROLS = {
  flip: '[part=card]',
  press: 'button.pad',
  jump: '.jump',
  choose: '[part=choice]',
  next: ':is(.banner, .quiz) pairs-button',
};

/** Yields the name of each state while the game is in it. */
export async function* tour(game) {
  const id = game.localName.replace(/-(game|board)$/, '');
  const { recording } = (await import(`../fixtures/recordings/${id}.json`)).default;
  const clock = new FakeClock();
  const seed = Promise.withResolvers();
  let played = 0;
  Object.assign(game, { clock, feedback: true });
  game.addEventListener('pairs-start', (event) => event.respondWith(seed.promise));
  game.addEventListener('pairs-leaderboard', (event) => event.respondWith(LEADERS));

  const wait = (milliseconds) => clock.advance(milliseconds);
  async function play(until) {
    seed.resolve(recording.seed);
    await new Promise((resolve) => setTimeout(resolve));
    for (const { t, type, value = 0 } of recording.moves.slice(played, until)) {
      wait(t - game.playTime);
      await settled();
      if (CONTROLS[type]) deepAll(game, CONTROLS[type])[value].click();
      await settled();
    }
    played = until;
  }
  function press(name) {
    const within = game.shadowRoot.querySelector('pairs-dialog:last-of-type') ?? game;
    // This reads the pseudo-language as English.
    const text = (control) => nameOf(control).trim().normalize('NFKC');
    const found = deepAll(within, 'button').find((control) =>
      name.test ? name.test(text(control)) : text(control) === name,
    );
    if (!found) throw new Error(`<${game.localName}> has no "${name}" button.`);
    found.click();
  }

  await settled();
  yield 'title';
  for (const [name, ...steps] of TOURS[game.localName]({ game, play, wait })) {
    for (const step of steps) {
      await (typeof step === 'function' ? step() : press(step));
      await settled();
    }
    yield name;
  }
  game.recording = recording;
  await settled();
  yield 'replay';
}
