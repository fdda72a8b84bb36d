import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { crashRules } from '../../components/rules/crash/rules.js';
import {
  bigSide,
  LEFT,
  RIGHT,
  squaresAt,
  TRACK_LENGTH,
  TURN_MS,
} from '../../components/rules/crash/track.js';
import { advance, IllegalMove, replay } from '../../components/rules/game.js';
import { crashMoves, untilCrash } from '../support/crash-moves.js';

const upTo = (length) => Array.from({ length }, (_, index) => index);
const jump = (t, value) => ({ t, type: 'jump', value });
const after = (seed, moves) => replay(crashRules, { seed, options: {}, moves });
const seedWith = (big) =>
  upTo(20)
    .map(String)
    .find((seed) => bigSide(seed, 0) === big);
const survivesFirstTurn = (state) => !(state instanceof IllegalMove) && crashRules.deadline(state) > TURN_MS;

for (const [name, big, small] of [
  ['left', LEFT, RIGHT],
  ['right', RIGHT, LEFT],
]) {
  describe(`Crash! with the big square on the ${name}`, () => {
    const seed = seedWith(big);
    const clearingTimes = (side) =>
      upTo(TURN_MS).filter((t) => survivesFirstTurn(after(seed, [jump(t, side)])));

    it('starts the squares at the edges, one twice the size of the other', () => {
      const squares = squaresAt(big, undefined, 0);
      assert.equal(squares[big].size, 2 * squares[small].size);
      assert.deepEqual([squares[LEFT].x, squares[RIGHT].x + squares[RIGHT].size], [0, TRACK_LENGTH]);
    });

    it('moves them at one speed, and returns them after two seconds', () => {
      const [left, right] = squaresAt(big, undefined, 0);
      for (const step of upTo(200)) {
        const places = squaresAt(big, undefined, step).map(({ x }) => x);
        assert.deepEqual(places, [left.x + 5 * step, right.x - 5 * step]);
      }
      assert.deepEqual(squaresAt(big, { side: big, step: 190 }, 200), [left, right]);
    });

    it('lets the big one clear the small one in one window of 200 ms', () => {
      assert.deepEqual(
        clearingTimes(big),
        upTo(200).map((offset) => 620 + offset),
      );
    });

    it('never lets the small one clear the big one, at any millisecond', () => {
      assert.deepEqual(clearingTimes(small), []);
    });

    it('nor with a second jump, which is all that there is time for', () => {
      const times = upTo(120).map((step) => step * 10);
      const games = times.flatMap((first) =>
        times.map((second) => [jump(first, small), jump(second, small)]),
      );
      assert.deepEqual(
        games.filter((moves) => survivesFirstTurn(after(seed, moves))),
        [],
      );
    });
  });
}

describe('the rules of Crash!', () => {
  const seed = seedWith(LEFT);

  for (const [name, moves, reason] of [
    ['both squares in the air', [jump(100, RIGHT), jump(739, LEFT)], /already in the air/],
    ['a jump from the air', [jump(100, LEFT), jump(200, LEFT)], /already in the air/],
    ['a third square', [jump(100, 2)], /no such square/],
    ['a jump with no square', [jump(100)], /no such square/],
    ['an unknown move', [{ t: 0, type: 'duck' }], /no such move/],
    ['a jump after the collision', [jump(920, LEFT)], /already run out/],
    ['a collision that is put off', [{ t: 2920, type: 'timeout' }], /does not run out/],
    ['a move after the end', [...untilCrash(seed, []), jump(930, LEFT)], /already over/],
  ]) {
    it(`refuse ${name}`, () => assert.match(after(seed, moves).reason, reason));
  }

  it('allow a jump as soon as the other square has landed', () => {
    assert.ok(survivesFirstTurn(after(seed, [jump(100, RIGHT), jump(740, LEFT)])));
  });

  for (const [points, entries] of [
    [0, {}],
    [1, { crash: 1 }],
    [500, { crash: 500 }],
  ]) {
    it(`give ${points} for as many turns survived`, () => {
      const end = after(seed, crashMoves(seed, points));
      assert.equal(crashRules.phase(end), 'over');
      assert.deepEqual(crashRules.outcome(end), { score: points, board: 'crash', entries });
    });
  }

  it('choose each side about as often, and with no regard to the last', () => {
    const sides = upTo(2000).map((turn) => bigSide('fair', turn));
    const repeats = sides.filter((side, turn) => side === sides[turn - 1]);
    for (const { length } of [sides.filter(Boolean), repeats]) assert.ok(Math.abs(length - 1000) < 80);
  });

  it('take no options', () => {
    const read = [{}, { speed: 2 }, [], null, 'fast'].map(crashRules.readOptions);
    assert.deepEqual(read, [{}, undefined, undefined, undefined, undefined]);
  });

  it('always have a collision ahead, on a whole step, whatever is pressed', () => {
    const presses = fc.array(fc.tuple(fc.nat(1500), fc.constantFrom(LEFT, RIGHT)), { maxLength: 30 });
    const property = fc.property(fc.string({ minLength: 1 }), presses, (anySeed, waits) => {
      let state = crashRules.start(anySeed, {});
      let t = 0;
      for (const [wait, side] of waits) {
        const next = advance(crashRules, state, jump((t += wait), side));
        if (next instanceof IllegalMove) continue;
        state = next;
        const deadline = crashRules.deadline(state);
        assert.ok(deadline > t && deadline < t + 2 * TURN_MS && deadline % 10 === 0);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});
