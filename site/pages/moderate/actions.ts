// What a moderator can do, and what each thing is called once it is done.
import { formatMessage } from '../../../components/elements/core/message.js';
import type { Action, Case, LogEntry } from '../../../components/protocol/moderation.js';

export type ActionName = Action['action'];

interface Kind {
  /** The id of the game or player that it would change, or none if it has nothing to do there. */
  readonly target: (found: Case) => number | undefined;
  readonly done: string;
}

const GAMES = '{count, plural, one {# game} other {# games}}';
const PLAYERS = '{count, plural, one {# player} other {# players}}';

const KINDS: Readonly<Record<ActionName, Kind>> = {
  release: { target: ({ game }) => game?.id, done: `Released ${GAMES}` },
  void: { target: ({ game }) => (game?.state === 'voided' ? undefined : game?.id), done: `Voided ${GAMES}` },
  rename: { target: ({ playerId }) => playerId, done: `Renamed ${PLAYERS}` },
  ban: {
    target: ({ playerId, isBanned }) => (isBanned ? undefined : playerId),
    done: `Kept ${PLAYERS} off the boards`,
  },
  unban: {
    target: ({ playerId, isBanned }) => (isBanned ? playerId : undefined),
    done: `Let ${PLAYERS} back`,
  },
  dismiss: {
    target: ({ playerId }) => playerId,
    done: 'Dismissed {count, plural, one {# name} other {# names}}',
  },
};

/** Each once, though a player may be in many of the cases. */
export const targetsOf = (action: ActionName, cases: readonly Case[]): number[] => [
  ...new Set(cases.flatMap((found) => KINDS[action].target(found) ?? [])),
];

export const describeDeed = ({ action, ids }: LogEntry): string =>
  formatMessage(KINDS[action].done, { count: ids.length }, 'en');
