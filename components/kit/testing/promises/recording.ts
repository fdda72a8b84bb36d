import type { PairsPlayback } from '../../../elements/pairs-playback/pairs-playback.js';
import { advance, IllegalMove, type Recording, type Rules, outcomeOf } from '../../../rules/game.js';
import { readRecording } from '../../../rules/recording.js';
import { Broken, expect, expectSame, serialise } from '../expect.js';
import type { Check } from '../rehearsal.js';
import { Replacements } from '../replacements.js';

/** Long enough for any replay of a check's game, with its breaks between levels. */
const REPLAY_MS = 3_600_000;

/** Every state of a game, with the rules kept from chance and from the time of day. */
function history(rules: Rules, { seed, options, deck, moves }: Recording): unknown[] {
  const forbidden = new Replacements();
  const sources = [
    [Math, 'Math', 'random'],
    [Date, 'Date', 'now'],
    [performance, 'performance', 'now'],
    [crypto, 'crypto', 'getRandomValues'],
  ] as const;
  for (const [object, name, method] of sources) {
    forbidden.set(object, method, () => {
      throw new Broken(`they call ${name}.${method}`);
    });
  }
  try {
    const states = [rules.start(seed, options, deck)];
    for (const move of moves) {
      const state = states.at(-1);
      const before = serialise(state);
      const next = advance(rules, state, move);
      expectSame(serialise(state), before, `“${move.type}” changed the state that it was given`);
      expect(!(next instanceof IllegalMove), `they refuse a “${move.type}” that they allowed in play`);
      states.push(next);
    }
    return [...states, rules.outcome(states.at(-1))];
  } finally {
    forbidden.restore();
  }
}

export const pureRules: Check = async ({ start }, { recording }) => {
  const { rules } = (await start()).scene;
  const first = history(rules, recording);
  expectSame(history(rules, recording), first, 'the same seed and moves gave another game');
  const { score, board, entries } = rules.outcome(first.at(-2));
  for (const [id, value] of [[board, score] as const, ...Object.entries(entries)]) {
    const unit = rules.boards.find((each) => each.id === id)?.unit;
    expect(unit, `the outcome names “${id}”, which is not one of their boards`);
    expect(
      Number.isSafeInteger(value) && (unit === 'points' || value >= 0),
      `${value} is no score in ${unit}`,
    );
  }
};

export const replays: Check = async ({ start, mount, player }, { recording, middle }) => {
  const played = await start();
  // Through the controls, in case their handlers keep something that the picture is drawn from.
  await player.play(played, { until: () => played.moves.length > middle });
  const [soFar, picture] = [played.recording, await played.picture()];
  await played.follow(recording);
  const [ending] = played.endings;
  expect(ending, 'the same moves did not end the game a second time');
  const stored = readRecording(played.scene.rules, JSON.parse(JSON.stringify(ending.detail)));
  expect(typeof stored !== 'string', `its recording is refused. ${serialise(stored)}`);

  const viewer = await mount();
  const show = async (shown?: Recording): Promise<PairsPlayback | undefined> => {
    viewer.game.recording = shown;
    await viewer.settle();
    return viewer.find<PairsPlayback>('pairs-playback');
  };
  (await show(soFar))?.play();
  await viewer.wait(REPLAY_MS);
  expectSame(await viewer.picture(), picture, 'the replay draws another picture than the game did');
  (await show(stored))?.seek(Infinity);
  await viewer.settle();
  expectSame(
    outcomeOf(viewer.scene.rules, viewer.scene.state),
    ending.outcome,
    'the replay has another outcome',
  );
  expect(!viewer.events.length, `the replay fired ${viewer.events[0]}`);
};
