import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IllegalMove } from '../../components/rules/game.js';
import { gameModule } from '../support/extra-games.js';

test('an illegal move is known from whichever copy of the package it comes', async () => {
  const subclass = `new (class extends IllegalMove { card = 3; })('no')`;
  for (const path of [gameModule(subclass), gameModule(`new IllegalMove('no')`)])
    assert.ok((await import(path)).default instanceof IllegalMove);
});

test('no state is taken for one, even if it has a reason', () => {
  class State {
    reason = 'won';
    score = 3;
  }
  const bare = Object.assign(Object.create(null), { reason: 'won' });
  for (const state of [{ reason: 'won' }, bare, new State(), [], 'no', 0, null, undefined])
    assert.equal(state instanceof IllegalMove, false);
});

test('a subclass still tells its own from the rest', () => {
  class TooLate extends IllegalMove {}
  assert.deepEqual(
    [new TooLate('no') instanceof TooLate, new IllegalMove('no') instanceof TooLate],
    [true, false],
  );
});
