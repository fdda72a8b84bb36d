// What each game's recording shows of luck and pace. It is read from the moves and the deals, with no second replay.
import type { Move, Recording } from '../../components/rules/game.js';
import { type MatchUpOptions, matchUpRules } from '../../components/rules/match-up/rules.js';
import { deal } from '../../components/rules/pairs/deal.js';
import { type Level, LEVELS } from '../../components/rules/pairs/levels.js';
import type { PairsOptions } from '../../components/rules/pairs/rules.js';
import type { PlayedTable } from './luck.js';
import type { Stretch } from './pace.js';

export interface Evidence {
  /** Each part of the game that is judged on its own for pace. */
  readonly parts: readonly (readonly Stretch[])[];
  readonly tables: readonly PlayedTable[];
  readonly tablesInGame: number;
}

const fromFirstToLast = (moves: readonly Move[]): Stretch => ({
  presses: moves.length,
  milliseconds: (moves.at(-1)?.t ?? 0) - (moves[0]?.t ?? 0),
});

const cardsOf = (flips: readonly Move[]): number[] => flips.map(({ value }) => value as number);

/** Each level has a board, so each is judged for pace, from its deal to its last card. */
function ofPairs({ seed, options, moves }: Recording): Evidence {
  const { levels = LEVELS, deckSize } = options as PairsOptions;
  const played = [{ dealtAt: 0, flips: [] as Move[] }];
  for (const move of moves) {
    if (move.type === 'next') played.push({ dealtAt: move.t, flips: [] });
    else if (move.type === 'flip') played.at(-1)?.flips.push(move);
  }
  return {
    parts: played.map(({ dealtAt, flips }) => [
      { presses: flips.length, milliseconds: (flips.at(-1)?.t ?? dealtAt) - dealtAt },
    ]),
    tables: played.map(({ flips }, index) => {
      const { cards, setSize, shared } = deal(`${seed}/${index + 1}`, levels[index] as Level, deckSize).table;
      return { cards, setSize, shared, turned: cardsOf(flips) };
    }),
    tablesInGame: levels.length,
  };
}

/** Its timer starts with the first card. */
function ofMatchUp({ seed, options, moves }: Recording): Evidence {
  const { cards, setSize, shared } = matchUpRules.start(seed, options as MatchUpOptions).table;
  return {
    parts: [[fromFirstToLast(moves)]],
    tables: [{ cards, setSize, shared, turned: cardsOf(moves) }],
    tablesInGame: 1,
  };
}

/**
 * The nth turn has n presses, and the game sets the pace in between. A turn that is played again puts this count out,
 * which only adds showings to the time taken.
 */
function ofSequence({ moves }: Recording): Evidence {
  const presses = moves.filter(({ type }) => type === 'press');
  const turns: Stretch[] = [];
  for (let first = 0; first < presses.length; first += turns.length) {
    turns.push(fromFirstToLast(presses.slice(first, first + turns.length + 1)));
  }
  return { parts: [turns], tables: [], tablesInGame: 0 };
}

/** Crash! sets its own pace and hides nothing. */
const ofCrash = (): Evidence => ({ parts: [], tables: [], tablesInGame: 0 });

/** Its answers are in the page, and luck proves nothing against knowledge. Only its pace can be judged. */
const ofRecall = ({ moves }: Recording): Evidence => ({
  parts: [[fromFirstToLast(moves)]],
  tables: [],
  tablesInGame: 0,
});

/** By game and version, because another version may deal otherwise. */
const READERS = new Map<string, (recording: Recording) => Evidence>([
  ['pairs 1', ofPairs],
  ['match-up 1', ofMatchUp],
  ['simon 1', ofSequence],
  ['chameleon 1', ofSequence],
  ['crash 1', ofCrash],
  ['recall 1', ofRecall],
]);

/** Undefined for a game that is not the arcade's own. */
export function evidenceOf(recording: Recording): Evidence | undefined {
  return READERS.get(`${recording.game} ${recording.rules}`)?.(recording);
}
