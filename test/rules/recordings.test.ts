import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { replay } from '../../components/rules/game.js';
import { readRecording } from '../../components/rules/recording.js';
import { findRules } from '../../components/rules/registry.js';
import { PINNED_GAMES } from '../support/pinned-games.js';

for (const { game, recording, outcome } of PINNED_GAMES) {
  const rules = findRules(game, recording.rules);

  test(`the pinned game of ${game} replays to its stored outcome`, () => {
    const end = replay(rules, readRecording(rules, recording));
    assert.equal(rules.phase(end), 'over');
    assert.deepEqual(JSON.parse(JSON.stringify(rules.outcome(end))), outcome);
  });

  test(`a damaged recording of ${game} is read or explained, and never throws`, () => {
    const move = fc.record({
      t: fc.oneof(fc.nat(5000), fc.maxSafeInteger()),
      type: fc.constantFrom('timeout', 'constructor', ...recording.moves.map(({ type }) => type)),
      value: fc.oneof(fc.integer({ min: -1, max: 30 }), fc.maxSafeInteger(), fc.constant(undefined)),
    });
    const damage = fc.oneof(
      fc
        .tuple(fc.constantFrom(...Object.keys(recording)), fc.jsonValue())
        .map(([field, value]) => ({ [field]: value })),
      fc
        .tuple(fc.nat(recording.moves.length), fc.array(move))
        .map(([kept, more]) => ({ moves: [...recording.moves.slice(0, kept), ...more] })),
    );
    const check = (change) => {
      const read = readRecording(rules, { ...recording, ...change });
      assert.ok(typeof read === 'string' ? read.endsWith('.') : read.game === game);
    };
    fc.assert(fc.property(damage, check), { seed: 5, numRuns: 400 });
  });
}
