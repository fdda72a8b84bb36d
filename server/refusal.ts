import { formatMessage, type Values } from '../components/elements/core/message.js';
import { REFUSAL_ENGLISH } from './refusal-phrases.js';

export const STATUS = {
  'malformed-request': 400,
  'not-registered': 401,
  'not-a-member': 401,
  'unknown-account': 401,
  'wrong-password': 401,
  'cross-origin': 403,
  'foreign-round': 403,
  'not-allowed': 403,
  'password-needed': 403,
  'not-moderator': 403,
  'room-closed': 403,
  'room-locked': 403,
  'not-found': 404,
  'unknown-deck': 404,
  'unknown-board': 404,
  'unknown-room': 404,
  'unknown-round': 404,
  'method-not-allowed': 405,
  'name-taken': 409,
  'over-quota': 409,
  'race-not-started': 409,
  'race-over': 409,
  'race-under-way': 409,
  'room-full': 409,
  'too-many-rooms': 409,
  'wrong-player': 409,
  'expired-round': 410,
  'body-too-large': 413,
  'log-too-long': 413,
  'unsupported-body': 415,
  'unsupported-media': 415,
  'broken-rules': 422,
  'empty-field': 422,
  'unstorable-text': 422,
  'illegal-move': 422,
  'invalid-avatar': 422,
  'invalid-deck': 422,
  'invalid-title': 422,
  'picture-too-large': 422,
  'unknown-media': 422,
  'invalid-name': 422,
  'invalid-options': 422,
  'invalid-password': 422,
  'too-much-play-time': 422,
  'unfinished-game': 422,
  'unknown-game': 422,
  'too-many-requests': 429,
  internal: 500,
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof STATUS;

/** How a refusal is put into words. With none of this, it says its code's phrase. */
export interface Wording {
  /** Picks the phrase `<code>:<cause>`. */
  readonly cause?: string;
  readonly values?: Values;
  /** English that says more than the phrase, as a programmer needs. Other languages get the phrase. */
  readonly message?: string;
}

/** A request that is turned down, with a message fit to show to whoever sent it. */
export class Refusal extends Error {
  readonly status: number;
  /** Its key among the refusals' phrases. */
  readonly phrase: string;
  readonly values: Values;
  /** What went wrong on our side, if anything. It is logged for the operator, and never sent. */
  fault?: { readonly message: string; readonly stack?: string };

  constructor(
    readonly code: RefusalCode,
    wording: Wording | string = {},
    readonly retryAfterSeconds?: number,
  ) {
    const {
      cause,
      values = {},
      message,
    }: Wording = typeof wording === 'string' ? { message: wording } : wording;
    const phrase = cause ? `${code}:${cause}` : code;
    const english: Readonly<Record<string, string>> = REFUSAL_ENGLISH;
    super(message ?? formatMessage(english[phrase] ?? phrase, values, 'en'));
    this.phrase = phrase;
    this.values = values;
    this.status = STATUS[code];
  }
}

export function tooMany(what: string, waitMs: number): Refusal {
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  const [count, unit] = seconds > 90 ? [Math.ceil(seconds / 60), 'minute'] : [seconds, 'second'];
  const wait = `${count} ${unit}${count === 1 ? '' : 's'}`;
  const message = `Too many ${what}. Please try again in ${wait}.`;
  return new Refusal('too-many-requests', { cause: `${unit}s`, values: { count }, message }, seconds);
}

/** A fault that the operator can mend. The command line prints its message alone, with no stack. */
export class OperatorError extends Error {}
