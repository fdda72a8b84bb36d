import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { advance, IllegalMove, replay } from '../../components/rules/game.js';
import {
  DIFFICULTIES,
  FACES,
  matchUpRules as rules,
  timerAt,
} from '../../components/rules/match-up/rules.js';

const EASY = { seed: 'pin', options: { difficulty: 'easy' } };
const flip = (t, value) => ({ t, type: 'flip', value });

/** The positions of the cards, with each pair together. */
function pairedUp({ seed, options }) {
  const { cards } = rules.start(seed, options).table;
  return [...cards.keys()].sort((a, b) => cards[a] - cards[b]);
}

const perfect = (deal, first, step) => pairedUp(deal).map((card, index) => flip(first + index * step, card));

for (const [difficulty, cards] of [
  ['easy', 12],
  ['medium', 20],
  ['hard', 24],
]) {
  test(`${difficulty} has ${cards} cards, and is timed from the first card to the last pair`, () => {
    const deal = { seed: 'any', options: { difficulty } };
    const end = replay(rules, { ...deal, moves: perfect(deal, 9000, 100) });
    const [board, score] = [`match-up-${difficulty}`, (cards - 1) * 100];
    assert.equal(rules.phase(end), 'over');
    assert.deepEqual(rules.outcome(end), {
      score,
      board,
      entries: { [board]: score },
      details: { attempts: cards / 2 },
    });
    assert.equal(timerAt(end, 99_000), score);
    assert.equal(rules.boards.find(({ id }) => id === board).unit, 'milliseconds');
  });
}

test('each difficulty has faces of its own', () => {
  assert.deepEqual(Object.values(FACES).flat(), [...Array(28).keys()]);
});

test('the timer reads zero until the first card', () => {
  assert.equal(timerAt(rules.start(EASY.seed, EASY.options), 5000), 0);
  assert.equal(timerAt(replay(rules, { ...EASY, moves: [flip(0, 0)] }), 5000), 5000);
});

test('a grid with a card left on it earns no entry', () => {
  const state = replay(rules, { ...EASY, moves: perfect(EASY, 0, 100).slice(0, -1) });
  assert.equal(rules.phase(state), 'playing');
  assert.deepEqual(rules.outcome(state).entries, {});
});

const [one, twin] = pairedUp(EASY);
for (const [name, moves, reason] of [
  ['another type of move', [{ t: 0, type: 'end' }], /no such move/],
  ['a timeout', [{ t: 0, type: 'timeout' }], /does not run out/],
  ['a flip of no card', [{ t: 0, type: 'flip' }], /no such card/],
  ['a card off the grid', [flip(0, 12)], /no such card/],
  ['the same card twice', [flip(0, one), flip(1, one)], /already face up/],
  ['a card that has left', [flip(0, one), flip(1, twin), flip(2, one)], /already face up/],
  ['time running backwards', [flip(5, one), flip(4, twin)], /in order/],
  ['a move after the end', [...perfect(EASY, 0, 1), flip(99, 0)], /already over/],
]) {
  test(`refuses ${name}`, () => assert.match(replay(rules, { ...EASY, moves }).reason, reason));
}

test('reads a difficulty and nothing else as its options', () => {
  assert.deepEqual(rules.readOptions({ difficulty: 'hard' }), { difficulty: 'hard' });
  for (const raw of [null, 'easy', [], {}, { difficulty: 'toString' }, { difficulty: 'easy', cards: 2 }]) {
    assert.equal(rules.readOptions(raw), undefined, JSON.stringify(raw));
  }
});

test('a stored game still replays to its outcome', () => {
  const { recording, outcome } = JSON.parse(readFileSync('test/fixtures/recordings/match-up.json', 'utf8'));
  assert.deepEqual(rules.outcome(replay(rules, recording)), outcome);
});

test('after any clicks at all, the game can be finished, and its time is exact', () => {
  const clicks = fc.array(fc.tuple(fc.nat(2000), fc.nat(23)), { maxLength: 80 });
  const property = fc.property(
    fc.string(),
    fc.constantFrom(...DIFFICULTIES),
    clicks,
    (seed, difficulty, wild) => {
      const deal = { seed, options: { difficulty } };
      let state = rules.start(seed, deal.options);
      let time = 0;
      const played = [];
      const click = (wait, card) => {
        const next = advance(rules, state, flip((time += wait), card));
        if (next instanceof IllegalMove) return;
        state = next;
        played.push(time);
        assert.equal(2 * state.foundAt.length, state.table.matched.length);
      };
      for (const [wait, card] of wild) click(wait, card);
      const paired = pairedUp(deal);
      for (const open of state.table.open) click(10, paired[paired.indexOf(open) ^ 1]);
      for (const card of paired) click(10, card);
      assert.equal(rules.phase(state), 'over');
      assert.equal(rules.outcome(state).score, played.at(-1) - played[0]);
    },
  );
  fc.assert(property, { seed: 2024 });
});
