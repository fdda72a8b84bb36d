// What a moderator can do, and what each thing is called once it is done.
import { formatMessage } from '../../../components/elements/core/message.js';
import type { Action, Case, LogEntry, UndoFailure } from '../../../components/protocol/moderation.js';

export type ActionName = Action['action'];

interface Kind {
  readonly label: string;
  /** The id of the game or player that it would change, or none if it has nothing to do there. */
  readonly target: (found: Case) => number | undefined;
  readonly done: string;
}

const GAMES = '{count, plural, one {# game} other {# games}}';
const PLAYERS = '{count, plural, one {# player} other {# players}}';

export const ACTIONS: Readonly<Record<ActionName, Kind>> = {
  release: { label: 'Release', target: ({ game }) => game?.id, done: `Released ${GAMES}` },
  void: {
    label: 'Void',
    target: ({ game }) => (game?.state === 'voided' ? undefined : game?.id),
    done: `Voided ${GAMES}`,
  },
  rename: { label: 'Rename', target: ({ playerId }) => playerId, done: `Renamed ${PLAYERS}` },
  ban: {
    label: 'Keep off boards',
    target: ({ playerId, isBanned }) => (isBanned ? undefined : playerId),
    done: `Kept ${PLAYERS} off the boards`,
  },
  unban: {
    label: 'Let back',
    target: ({ playerId, isBanned }) => (isBanned ? playerId : undefined),
    done: `Let ${PLAYERS} back`,
  },
  dismiss: {
    label: 'Dismiss',
    target: ({ playerId }) => playerId,
    done: 'Dismissed {count, plural, one {# name} other {# names}}',
  },
};

/** Each once, though a player may be in many of the cases. */
export const targetsOf = (action: ActionName, cases: readonly Case[]): number[] => [
  ...new Set(cases.flatMap((found) => ACTIONS[action].target(found) ?? [])),
];

export const describeAction = ({ action, ids }: LogEntry): string =>
  formatMessage(ACTIONS[action].done, { count: ids.length }, 'en');

const CAUSES: Readonly<Record<UndoFailure['cause'], string>> = {
  'name-taken': 'somebody else has that nickname now',
  'changed-since': 'changed again since',
};
const MOST_NAMED = 5;

/** What an undo left as it was, and why. Empty if it undid everything. */
export function describeFailures({ undone }: LogEntry): string {
  const failures = undone?.failures ?? [];
  const named = failures
    .slice(0, MOST_NAMED)
    .map(({ name, cause }) => `\u2068${name}\u2069 (${CAUSES[cause]})`);
  const rest = failures.length > MOST_NAMED ? `, and ${failures.length - MOST_NAMED} more` : '';
  return failures.length ? `Could not be undone for ${named.join(', ')}${rest}.` : '';
}

export const describeUndo = (entry: LogEntry): string =>
  describeFailures(entry)
    ? `${describeAction(entry)}. ${describeFailures(entry)}`
    : `Undone: ${describeAction(entry)}.`;
