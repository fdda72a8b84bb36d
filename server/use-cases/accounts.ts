import { randomBytes } from 'node:crypto';
import { Refusal } from '../refusal.js';
import type { Account, Player } from '../store/players.js';
import { hashNewPassword, isRightPassword } from './passwords.js';
import { accountOf, accountsNamed } from './profiles.js';
import type { Services } from './services.js';
import { throttle } from './throttle.js';

/** Where a login comes from. */
export interface Client {
  readonly address: string;
  /** The tags of its browser. */
  readonly browsers: readonly string[];
}

const loginKey = ({ id }: Player): string => `login ${id}`;

/** Each guess is counted before it is checked, so that many at once cannot slip under the limit. */
async function isRightGuess(
  services: Services,
  key: string,
  account: Account,
  guess: string,
): Promise<boolean> {
  await throttle(services, 'guessesByAccount', key);
  const isRight = await isRightPassword(account.passwordHash ?? '', guess, key);
  if (isRight) await services.store.throttles.reset(key);
  return isRight;
}

export async function logIn(
  services: Services,
  { username, password }: { readonly username: string; readonly password: string },
  { address, browsers }: Client,
): Promise<Account> {
  if (!username.trim()) throw new Refusal('empty-field', { cause: 'nickname' });
  if (!password) throw new Refusal('empty-field', { cause: 'password' });
  const { store } = services;
  const accounts = await accountsNamed(store, username);
  const untried: Account[] = [];
  for (const account of accounts) {
    // A browser that has logged in to the account before has a count of its own, which nobody else can use up.
    const known = (await store.knownBrowsers.of(account.id)).find((tag) => browsers.includes(tag));
    if (!known) untried.push(account);
    else if (await isRightGuess(services, `${loginKey(account)} ${known}`, account, password)) return account;
  }
  const addressKey = `login-from ${address}`;
  if (untried.length || !accounts.length) await throttle(services, 'guessesByAddress', addressKey);
  for (const account of untried) {
    if (!(await isRightGuess(services, loginKey(account), account, password))) continue;
    await store.throttles.refund(addressKey);
    return account;
  }
  // Nicknames are public on the boards, so saying that one has no account gives nothing away.
  throw new Refusal(accounts.length ? 'wrong-password' : 'unknown-account');
}

export const rememberBrowser = ({ store, now }: Services, player: Player, tag: string): Promise<void> =>
  store.knownBrowsers.add(player.id, tag, now());

/** For what a session alone must not do. Counted apart from logins, which a stranger can use up. */
export async function confirmPassword(services: Services, account: Account, password: string): Promise<void> {
  if (!password) throw new Refusal('empty-field', { cause: 'current-password' });
  if (!(await isRightGuess(services, `password ${account.id}`, account, password)))
    throw new Refusal('wrong-password');
}

/** Ends the player's sessions and recovery code. With `recoveryHash`, only if that is still the code's. */
export async function setPassword(
  { store }: Pick<Services, 'store'>,
  player: Player,
  password: string,
  recoveryHash?: string,
): Promise<boolean> {
  const isSet = await store.players.setPassword(
    player.id,
    await hashNewPassword(password, player),
    recoveryHash,
  );
  if (isSet) await store.throttles.reset(loginKey(player));
  return isSet;
}

/** Sets or changes a password. All of the player's sessions end, so the caller needs a new one. */
export async function changePassword(
  services: Services,
  player: Player,
  { current, password }: { readonly current: string; readonly password: string },
): Promise<void> {
  const account = await accountOf(services.store, player);
  if (account.passwordHash) await confirmPassword(services, account, current);
  await setPassword(services, player, password);
}

/** Gives a player a random password, and ends their sessions. */
export async function resetPassword(services: Pick<Services, 'store'>, player: Player): Promise<string> {
  const password = randomBytes(10).toString('hex');
  await setPassword(services, player, password);
  return password;
}
