import { randomBytes } from 'node:crypto';
import { Refusal } from '../refusal.js';
import type { Player } from '../store/players.js';
import { hashNewPassword, isRightPassword } from './passwords.js';
import { accountOf, findByName } from './profiles.js';
import type { Services } from './services.js';
import { throttle } from './throttle.js';

const loginKey = ({ id }: Player): string => `login ${id}`;

/** Each guess is counted before it is checked, so that many at once cannot slip under the limit. */
async function checkGuess(
  services: Services,
  key: string,
  passwordHash: string,
  guess: string,
): Promise<void> {
  await throttle(services, key, services.limits.guessesByAccount, 'wrong passwords');
  if (!(await isRightPassword(passwordHash, guess)))
    throw new Refusal('wrong-password', 'That is the wrong password.');
  await services.store.throttles.reset(key);
}

export async function logIn(
  services: Services,
  { username, password }: { readonly username: string; readonly password: string },
  address: string,
): Promise<Player> {
  if (!username.trim()) throw new Refusal('empty-field', { cause: 'nickname' });
  if (!password) throw new Refusal('empty-field', { cause: 'password' });
  const addressKey = `login-from ${address}`;
  await throttle(services, addressKey, services.limits.guessesByAddress, 'failed logins from this address');
  // Nicknames are public on the boards, so saying that one has no account gives nothing away.
  const account = await findByName(services.store, username);
  if (!account?.passwordHash) {
    throw new Refusal(
      'unknown-account',
      'No account has that nickname. A profile needs a password before it can log in.',
    );
  }
  await checkGuess(services, loginKey(account), account.passwordHash, password);
  await services.store.throttles.refund(addressKey);
  const { id, name, avatar, createdAt, revision, isModerator } = account;
  return { id, name, avatar, createdAt, revision, isModerator };
}

/** Sets or changes a password. All of the player's sessions end, so the caller needs a new one. */
export async function changePassword(
  services: Services,
  player: Player,
  { current, password }: { readonly current: string; readonly password: string },
): Promise<void> {
  const { passwordHash } = await accountOf(services.store, player);
  if (passwordHash) {
    if (!current) throw new Refusal('empty-field', { cause: 'current-password' });
    // Counted apart from logins, which a stranger can use up.
    await checkGuess(services, `password ${player.id}`, passwordHash, current);
  }
  await services.store.players.setPassword(player.id, await hashNewPassword(password));
  await services.store.throttles.reset(loginKey(player));
}

/** Gives a player a random password, and ends their sessions. */
export async function resetPassword({ store }: Pick<Services, 'store'>, player: Player): Promise<string> {
  const password = randomBytes(10).toString('hex');
  await store.players.setPassword(player.id, await hashNewPassword(password));
  await store.throttles.reset(loginKey(player));
  return password;
}
