// A round is not stored until its game is: its id carries all that is known of it, signed. So a guest writes
// nothing to disk, an expired round leaves nothing to clear, and any server can take any round.
import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Deck } from '../../components/rules/deck.js';

export interface IssuedRound {
  /** Tells this round from every other. */
  readonly nonce: string;
  readonly game: string;
  readonly rules: number;
  readonly options: unknown;
  readonly seed: string;
  readonly issuedAt: number;
  /** In a room. Release 2's rounds have neither, and are of the first activity and its deck's first revision. */
  readonly activity?: number;
  readonly deckRevision?: number | null;
  /** What a room deals it from, and whether its race has ended, so that it counts as it stands. Neither is part of the id. */
  readonly deck?: Deck;
  readonly mayBeUnfinished?: boolean;
  /** The tag of the browser that asked for it. */
  readonly browser: string;
  /** The player whose games played it was counted in. */
  readonly playerId?: number;
}

const VERSION = 'r1';

const sign = (secret: string, body: string): string =>
  createHmac('sha256', secret).update(`${VERSION}.${body}`).digest('base64url');

export function writeRoundId(secret: string, round: IssuedRound): string {
  const body = Buffer.from(JSON.stringify(round)).toString('base64url');
  return `${VERSION}.${body}.${sign(secret, body)}`;
}

/** Undefined unless this arcade issued the id. */
export function readRoundId(secret: string, id: string): IssuedRound | undefined {
  const [, body = ''] = id.split('.', 2);
  const given = Buffer.from(id);
  const genuine = Buffer.from(`${VERSION}.${body}.${sign(secret, body)}`);
  if (given.length !== genuine.length || !timingSafeEqual(given, genuine)) return undefined;
  return JSON.parse(Buffer.from(body, 'base64url').toString()) as IssuedRound;
}
