import { NO_LIMITS, readDeck } from './deck.js';
import { IllegalMove, isRecord, type Move, type Recording, replay, type Rules } from './game.js';

/** No real game comes near: a log this long is hours of Simon with no mistake. */
export const MOST_MOVES = 20_000;

export function isMove(raw: unknown): raw is Move {
  if (!isRecord(raw)) return false;
  const { t, type, value, text = '' } = raw;
  return (
    Number.isSafeInteger(t) &&
    typeof type === 'string' &&
    typeof text === 'string' &&
    (value === undefined || Number.isSafeInteger(value))
  );
}

/** The version that a recording names, or failing that the newest. */
export function pickVersion<Some extends Rules>(versions: readonly Some[], wanted?: unknown): Some {
  const named = versions.find(({ version }) => version === wanted);
  return named ?? versions.reduce((newest, rules) => (rules.version > newest.version ? rules : newest));
}

/** Checks a recording from outside against a game's rules. Gives it back, or a sentence on what is wrong. */
export function readRecording<State, Options>(
  rules: Rules<State, Options>,
  raw: unknown,
): Recording<Options> | string {
  if (!isRecord(raw) || raw.version !== 1) return 'It is not in a format that this version knows.';
  if (raw.game !== rules.game) return `It is not a game of ${rules.title}.`;
  if (raw.rules !== rules.version) return 'It was played under another version of the rules.';
  const { seed, moves } = raw;
  const options = rules.readOptions(raw.options);
  if (options === undefined) return 'Its options are damaged.';
  if (typeof seed !== 'string' || !seed) return 'It has no seed.';
  if (!Array.isArray(moves) || moves.length > MOST_MOVES || !moves.every(isMove))
    return 'Its moves are damaged.';
  const { deck } = readDeck(raw.deck, NO_LIMITS);
  if (raw.deck !== undefined && !deck) return 'Its deck is damaged.';
  const recording = {
    version: 1,
    game: rules.game,
    rules: rules.version,
    options,
    seed,
    moves,
    ...(deck && { deck }),
  } as const;
  const end = replay(rules, recording);
  return end instanceof IllegalMove ? end.reason : recording;
}
