import { formatMessage, type Values } from '../components/elements/core/message.js';
import { type AllowanceName, type Limits, MEGABYTE, MINUTE } from './limits.js';
import { REFUSAL_ENGLISH } from './refusal-phrases.js';

export const STATUS = {
  'malformed-request': 400,
  'not-registered': 401,
  'not-a-member': 401,
  'unknown-account': 401,
  'wrong-password': 401,
  'wrong-recovery-code': 401,
  'cross-origin': 403,
  'foreign-round': 403,
  'leaderboard-hidden': 403,
  'not-allowed': 403,
  'password-needed': 403,
  'not-moderator': 403,
  'registration-closed': 403,
  'room-closed': 403,
  'room-locked': 403,
  'wrong-pass': 403,
  'not-found': 404,
  'unknown-activity': 404,
  'unknown-brand': 404,
  'unknown-deck': 404,
  'unknown-board': 404,
  'unknown-room': 404,
  'unknown-round': 404,
  'method-not-allowed': 405,
  'last-activity': 409,
  'name-taken': 409,
  'no-score': 409,
  'over-quota': 409,
  'race-not-started': 409,
  'race-over': 409,
  'race-under-way': 409,
  'room-full': 409,
  'storage-full': 409,
  'too-many-activities': 409,
  'too-many-rooms': 409,
  'wrong-player': 409,
  'deck-changed': 412,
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
  'invalid-brand': 422,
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
  /** Picks the phrase `<code>:<cause>`. Several are said one after another. */
  readonly cause?: string | readonly string[];
  readonly values?: Values;
}

/** A request that is turned down, with a message fit to show to whoever sent it, in any language. */
export class Refusal extends Error {
  readonly status: number;
  /** Its keys among the refusals' phrases. */
  readonly phrases: readonly string[];
  readonly values: Values;
  /** What went wrong on our side, if anything. It is logged for the operator, and never sent. */
  fault?: { readonly message: string; readonly stack?: string };

  constructor(
    readonly code: RefusalCode,
    { cause, values = {} }: Wording = {},
    readonly retryAfterSeconds?: number,
  ) {
    const phrases = cause ? [cause].flat().map((each) => `${code}:${each}`) : [code];
    const english: Readonly<Record<string, string>> = REFUSAL_ENGLISH;
    super(phrases.map((phrase) => formatMessage(english[phrase] ?? phrase, values, 'en')).join(' '));
    this.phrases = phrases;
    this.values = values;
    this.status = STATUS[code];
  }
}

/** A request that none of our pages sends. Its English is for the programmer, and other languages get the code's phrase. */
export class ProgramError extends Refusal {
  constructor(
    code: 'malformed-request' | 'unsupported-body' | 'illegal-move' | 'invalid-options',
    message: string,
    wording?: Wording,
  ) {
    super(code, wording);
    this.message = message;
  }
}

/** Says which allowance is spent, how large it is, and when to come back. */
export function tooMany(limits: Limits, name: AllowanceName, waitMs: number): Refusal {
  const { count, windowMs } = limits[name];
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  const [wait, unit] = seconds > 90 ? [Math.ceil(seconds / 60), 'minutes'] : [seconds, 'seconds'];
  const [most, limit] = name.includes('Bytes') ? [count / MEGABYTE, 'megabytes'] : [count, 'limit'];
  const values = { most, minutes: windowMs / MINUTE, count: wait };
  return new Refusal('too-many-requests', { cause: [name, limit, unit], values }, seconds);
}

/** A fault that the operator can mend. The command line prints its message alone, with no stack. */
export class OperatorError extends Error {}
