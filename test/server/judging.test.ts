import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { advance, IllegalMove, replay } from '../../components/rules/game.js';
import { ALL_RULES, findRules } from '../../components/rules/registry.js';
import { turnStartsAt } from '../../components/rules/sequence.js';
import { evidenceOf } from '../../server/judging/evidence.js';
import { judge } from '../../server/judging/judge.js';
import { oddsOfPeeking } from '../../server/judging/luck.js';
import { LIMITS } from '../../server/limits.js';
import { playCards } from '../support/card-players.js';
import { crashMoves } from '../support/crash-moves.js';
import { PINNED_GAMES } from '../support/pinned-games.js';

const PAIRS = ['pairs', {}];
const OWN_LEVELS = ['pairs', { practice: true, deckSize: 40, levels: [{ cards: 30, setSize: 5 }] }];
const SHARED_FACE = ['pairs', { levels: [{ cards: 24, setSize: 2, alike: [[0, 1]] }] }];
const [EASY, MEDIUM, HARD] = ['easy', 'medium', 'hard'].map((difficulty) => ['match-up', { difficulty }]);
const SIMON = ['simon', { level: 3 }];
const CHAMELEON = ['chameleon', { strict: true }];

const always = () => 1;
const atOnce = () => 0;
const twoFingers = (press) => (press % 2 ? 0 : 120);

/** Repeats eight sequences, with no mistake. */
function playSequences(rules, seed, options, { gapMs }) {
  const moves = [];
  let state = rules.start(seed, options);
  while (state.sequence.steps.length <= 8) {
    const { steps, repeated } = state.sequence;
    const t = (repeated ? moves.at(-1).t : turnStartsAt(state.sequence)) + gapMs(repeated);
    moves.push({ t, type: 'press', value: steps[repeated] });
    state = advance(rules, state, moves.at(-1));
  }
  return moves;
}

/** Every verdict that a style of play gets, over some deals. */
function verdicts([game, options], style, play = playCards) {
  const rules = findRules(game, 1);
  const all = Array.from({ length: 25 }, (_, index) => {
    const seed = `deal ${index}`;
    const recording = { version: 1, game, rules: 1, options, seed, moves: play(rules, seed, options, style) };
    assert.ok(!(replay(rules, recording) instanceof IllegalMove));
    return judge(recording, LIMITS);
  });
  return [...new Set(all)];
}

describe('the judge', () => {
  const ALL = [PAIRS, OWN_LEVELS, EASY, MEDIUM, HARD];
  for (const [who, games, style, verdict, play] of [
    ['a flawless memory', ALL, {}, undefined],
    ['a poor memory', ALL, { memory: 5 }, undefined],
    ['a very fast child with two fingers', ALL, { gapMs: twoFingers }, undefined],
    ['a reader of the seed', [PAIRS, OWN_LEVELS, MEDIUM, HARD], { peekRate: always }, 'luck'],
    ['a reader of the seed on Easy, which is too short', [EASY], { peekRate: always }, undefined],
    ['any luck where sets share a face', [SHARED_FACE], { peekRate: always }, undefined],
    ['a reader who misses on purpose', [PAIRS], { peekRate: () => 0.7 }, 'luck'],
    ['a reader of the last level alone', [PAIRS], { peekRate: (level) => Number(level === 6) }, 'luck'],
    ['a reader who then stops reading', [PAIRS], { peekRate: (level) => Number(level < 5) }, 'luck'],
    ['perfect moves in no time', ALL, { peekRate: always, gapMs: atOnce }, 'pace'],
    ['one perfect level in no time', [PAIRS], { peekRate: always, gapMs: atOnce, levels: 1 }, 'pace'],
    ['fair guesses at 33 cards a second', [PAIRS, EASY, HARD], { gapMs: () => 30 }, 'pace'],
    ['a wait, then no time', [EASY], { gapMs: (flip) => (flip ? 0 : 9000) }, 'pace'],
    ['a slow level, then no time', [PAIRS], { gapMs: (flip) => (flip < 6 ? 9000 : 0) }, 'pace'],
    ['sequences with two fingers', [SIMON, CHAMELEON], { gapMs: twoFingers }, undefined, playSequences],
    ['sequences in no time', [SIMON, CHAMELEON], { gapMs: atOnce }, 'pace', playSequences],
    ['a long game of Crash!', [['crash', {}]], {}, undefined, (_, seed) => crashMoves(seed, 20)],
  ]) {
    it(`${verdict ? `holds for ${verdict}` : 'passes'} ${who}`, () => {
      for (const game of games)
        assert.deepEqual(verdicts(game, style, play), [verdict], JSON.stringify(game));
    });
  }

  it('passes a slap of the hand', () => {
    const moves = [0, 1, 2, 3].map((value) => ({ t: 0, type: 'flip', value }));
    assert.equal(judge({ game: 'pairs', rules: 1, options: {}, seed: 'slap', moves }, LIMITS), undefined);
  });

  it('knows every version of our games, and holds no other game', () => {
    for (const { game, version } of ALL_RULES) {
      const { recording } = PINNED_GAMES.find((pinned) => pinned.game === game);
      assert.ok(evidenceOf({ ...recording, rules: version }), `${game} ${version}`);
    }
    const moves = Array(50).fill({ t: 0, type: 'flip', value: 0 });
    assert.equal(judge({ game: 'brim', rules: 1, options: {}, seed: 'any', moves }, LIMITS), undefined);
  });

  it('gives honest players odds of N with a chance under 1 in N', () => {
    const [game, options] = EASY;
    const GAMES = 1500;
    for (const memory of [2, Infinity]) {
      const odds = Array.from({ length: GAMES }, (_, index) => {
        const seed = `fair ${index}`;
        const moves = playCards(findRules(game, 1), seed, options, { memory });
        return oddsOfPeeking(evidenceOf({ game, rules: 1, options, seed, moves }).tables, 1);
      });
      for (const bound of [3, 10, 30]) {
        const share = odds.filter((each) => each >= bound).length / GAMES;
        assert.ok(share > 0 && share < 1 / bound, `${share} reached ${bound}`);
      }
    }
  });
});
