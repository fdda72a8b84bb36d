import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
// Unpacking its 49,000 words on first use would hold up every page.
import { dictionary } from '@zxcvbn-ts/language-common';
import { FairQueue } from '../fair-queue.js';
import { Refusal } from '../refusal.js';

const LEAST_CHARACTERS = 8;
const MOST_CHARACTERS = 128;
/** OWASP's settings for Argon2id, which is the library's default variant. */
const ARGON2 = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

/** Leaves a core for pages, and two of libuv's four threads for the log and other files. */
const hashing = new FairQueue(availableParallelism() > 2 ? 2 : 1);

/** The same password is typed as different code points on different devices. */
const normalise = (password: string): string => password.normalize('NFKC');

const isCommon = (password: string): boolean =>
  dictionary['passwords-common'].includes(password.toLowerCase()) || new Set(password).size === 1;

/** Checks a new password, and gives its hash. Registrations share one place in the queue, so a rush of them delays no login. */
export async function hashNewPassword(password: string, player?: { readonly id: number }): Promise<string> {
  const { length } = [...password.normalize('NFC')];
  if (length < LEAST_CHARACTERS || length > MOST_CHARACTERS) {
    throw new Refusal('invalid-password', {
      cause: 'length',
      values: { least: LEAST_CHARACTERS, most: MOST_CHARACTERS },
    });
  }
  if (isCommon(normalise(password))) {
    throw new Refusal('invalid-password', { cause: 'common' });
  }
  return hashing.run(`new ${player?.id}`, () => hash(normalise(password), ARGON2));
}

export function isRightPassword(passwordHash: string, password: string, queueKey = ''): Promise<boolean> {
  return hashing.run(queueKey, () => verify(passwordHash, normalise(password)));
}
