import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { chameleonRules as rules, levelOf } from '../../components/rules/chameleon/rules.js';
import { IllegalMove, replay } from '../../components/rules/game.js';
import { litStep, turnStartsAt } from '../../components/rules/sequence.js';

/** Plays a script of actions, each as early as the rules allow. */
function play(script, { strict = true, seed = 'fern' } = {}) {
  const recording = { seed, options: { strict }, moves: [] };
  const now = () => replay(rules, recording);
  const last = () => recording.moves.at(-1)?.t ?? 0;
  const add = (type, value?, t = last()) => recording.moves.push({ t, type, value });
  const press = (offset) => {
    const { sequence } = now();
    add('press', (sequence.steps[sequence.repeated] + offset) % 5, Math.max(last(), turnStartsAt(sequence)));
  };
  const actions = {
    clear: () =>
      now()
        .sequence.steps.slice(now().sequence.repeated)
        .forEach(() => press(0)),
    right: () => press(0),
    wrong: () => press(1),
    switch: () => add('strict', Number(!now().strict)),
    continueUnseen: () => add('continue', undefined, Math.max(last(), now().sequence.showAt - 1)),
    continueSeen: () => add('continue', undefined, Math.max(last(), now().sequence.showAt)),
    end: () => add('end'),
  };
  for (const action of script) if (!now().ending) actions[action]();
  return now();
}

describe('the rules of Chameleon', () => {
  for (const [name, script, strict, score, isEntered, ending] of [
    ['a strict mistake ends the game', 'clear clear wrong', true, 2, true, 'mistake'],
    ['a strict game can be ended', 'clear right end', true, 1, true, 'quit'],
    ['no levels earn no entry', 'wrong', true, 0, false, 'mistake'],
    ['a lenient game earns no entry, even with no mistake', 'clear end', false, 1, false, 'quit'],
    ['a lenient mistake costs no level', 'clear wrong clear end', false, 2, false, 'quit'],
    ['strict mode switched on late ends but does not rank', 'switch clear wrong', false, 1, false, 'mistake'],
    [
      'strict mode switched off and on again does not rank',
      'clear switch switch end',
      true,
      1,
      false,
      'quit',
    ],
    ['continuing an unseen level ranks', 'clear continueUnseen clear end', true, 2, true, 'quit'],
    ['continuing a seen level does not', 'clear continueSeen clear end', true, 2, false, 'quit'],
  ]) {
    test(name, () => {
      const outcome = rules.outcome(play(script.split(' '), { strict }));
      assert.deepEqual(
        [outcome.score, outcome.entries, outcome.details.ending],
        [score, isEntered ? { chameleon: score } : {}, ending],
      );
    });
  }

  test('a lenient mistake shows the same level again from its first step', () => {
    const before = play(['clear', 'right'], { strict: false }).sequence;
    const after = play(['clear', 'right', 'wrong'], { strict: false }).sequence;
    assert.deepEqual([after.steps, after.repeated], [before.steps, 0]);
    assert.ok(after.showAt > turnStartsAt(before) + 3000);
  });

  test('each colour shows for 750 ms', () => {
    const { sequence } = play(['clear', 'clear']);
    const times = Array.from({ length: turnStartsAt(sequence) + 1000 }, (_, time) => litStep(sequence, time));
    assert.deepEqual(
      [0, 1, 2].map((step) => times.filter((lit) => lit === step).length),
      [750, 750, 750],
    );
  });

  test('the sequence grows without end, from all five colours', () => {
    let state = rules.start('fern', { strict: true });
    while (levelOf(state) <= 150) {
      const { sequence } = state;
      state = rules.play(state, {
        t: turnStartsAt(sequence),
        type: 'press',
        value: sequence.steps[sequence.repeated],
      });
    }
    assert.equal(rules.phase(state), 'playing');
    assert.deepEqual([...new Set(state.sequence.steps)].sort(), [0, 1, 2, 3, 4]);
  });

  for (const [moves, reason] of [
    [[{ t: 4549, type: 'press', value: 0 }], /still being shown/],
    [[{ t: 9000, type: 'press', value: 5 }], /no such pad/],
    [[{ t: 9000, type: 'press' }], /no such pad/],
    [[{ t: 0, type: 'strict', value: 1 }], /does not switch/],
    [[{ t: 0, type: 'strict' }], /does not switch/],
    [[{ t: 0, type: 'flip' }], /no such move/],
    [
      [
        { t: 0, type: 'end' },
        { t: 0, type: 'continue' },
      ],
      /already over/,
    ],
  ]) {
    test(`refuses ${JSON.stringify(moves)}`, () => {
      assert.match(replay(rules, { seed: 'fern', options: { strict: true }, moves }).reason, reason);
    });
  }

  test('reads only its own options, and ranks only strict ones', () => {
    for (const raw of [undefined, null, [], {}, { strict: 1 }, { strict: true, theme: 'warm' }]) {
      assert.equal(rules.readOptions(raw), undefined);
    }
    for (const strict of [true, false]) assert.equal(rules.isRanked(rules.readOptions({ strict })), strict);
  });

  test('every honest game is legal, and is entered only if strict with no second look', () => {
    const action = fc.constantFrom('clear', 'right', 'wrong', 'switch', 'continueSeen');
    const property = fc.property(fc.string(), fc.boolean(), fc.array(action), (seed, strict, script) => {
      const end = play([...script, 'end'], { seed, strict });
      assert.ok(!(end instanceof IllegalMove));
      const { score, entries } = rules.outcome(end);
      const firstSlip = script.find((each) => each !== 'clear' && each !== 'right') ?? 'wrong';
      assert.equal(entries.chameleon, strict && score && firstSlip === 'wrong' ? score : undefined);
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });

  test('a stored game keeps its outcome', () => {
    const { recording, outcome } = JSON.parse(
      readFileSync('test/fixtures/recordings/chameleon.json', 'utf8'),
    );
    assert.deepEqual(rules.outcome(replay(rules, recording)), outcome);
  });
});
