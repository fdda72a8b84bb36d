import type { Rules } from '../../components/rules/game.js';
import { DECK_BYTES, OPTIONS_BYTES } from '../limits.js';
import { Refusal } from '../refusal.js';
import {
  checkDeadline,
  checkFitted,
  checkMisses,
  checkOptions,
  checkOutcome,
  checkPhase,
  checkPlayed,
  checkState,
} from './answers.js';
import { describeThrown } from './describe.js';

function refuseAsync(answer: unknown): unknown {
  if (!(answer instanceof Promise)) return answer;
  // Unheard, its rejection would end the process.
  answer.catch(() => undefined);
  throw new Error('it must not be async');
}

/**
 * The same rules, but that a throw or an answer that makes no sense becomes a refusal of the one game. So nothing
 * reaches the store that could fail a commit which other games share.
 */
export function guarded(rules: Rules): Rules {
  const { game, title, version, takesDeck, choices } = rules;
  // A deck's options list its levels. They stay with its room, and never travel in a round's id.
  const optionsBytes = takesDeck ? DECK_BYTES : OPTIONS_BYTES;

  function ask<Answer>(method: keyof Rules, call: () => unknown, check: (answer: unknown) => Answer): Answer {
    try {
      return check(refuseAsync(call()));
    } catch (error) {
      const refusal = new Refusal('broken-rules', { cause: 'game', values: { title } });
      refusal.fault = {
        message: `Version ${version} of "${game}" failed in ${method}: ${describeThrown(error)}`,
        stack: error instanceof Error ? error.stack : undefined,
      };
      throw refusal;
    }
  }

  return {
    game,
    title,
    version,
    boards: rules.boards.map(({ id, label, unit, isLevel }) => ({ id, label, unit, isLevel })),
    takesDeck,
    choices,
    readOptions: (raw) =>
      ask(
        'readOptions',
        () => rules.readOptions(raw),
        (options) => checkOptions(options, optionsBytes),
      ),
    fitOptions:
      rules.fitOptions &&
      ((wanted, deck) =>
        ask(
          'fitOptions',
          () => rules.fitOptions?.(wanted, structuredClone(deck)),
          (fitted) => checkFitted(fitted, optionsBytes),
        )),
    hasScore: (options) => ask('hasScore', () => rules.hasScore?.(structuredClone(options)) ?? true, Boolean),
    isRanked: (options) => ask('isRanked', () => rules.isRanked(structuredClone(options)), Boolean),
    start: (seed, options, deck) =>
      ask('start', () => rules.start(seed, ...structuredClone([options, deck] as const)), checkState),
    // Copies, here and above, so that what is signed and stored is what was played.
    play: (state, move) => ask('play', () => rules.play(state, { ...move }), checkPlayed),
    phase: (state) => ask('phase', () => rules.phase(state), checkPhase),
    deadline: (state) => ask('deadline', () => rules.deadline?.(state), checkDeadline),
    outcome: (state) =>
      ask(
        'outcome',
        () => rules.outcome(state),
        (outcome) => checkOutcome(rules, outcome),
      ),
    dealt: (options, deck) =>
      ask('dealt', () => rules.dealt?.(...structuredClone([options, deck] as const)) ?? deck.length, Number),
    misses:
      rules.misses &&
      ((recording) => ask('misses', () => rules.misses?.(structuredClone(recording)), checkMisses)),
  };
}
