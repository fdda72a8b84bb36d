// A recovery code stands in for a forgotten password, once. It is far too long to guess, so tries are not limited, and
// nobody can lock its owner out.
import { Refusal } from '../refusal.js';
import type { Player } from '../store/players.js';
import { hashSecret } from '../store/secrets.js';
import { confirmPassword, setPassword } from './accounts.js';
import { newCode, readCode } from './codes.js';
import { accountOf, accountsNamed } from './profiles.js';
import type { Services } from './services.js';

/** A hundred bits. */
const LENGTH = 20;

/** Replaces the player's code. Only its hash is kept, so this is the one chance to show it. */
export async function issueRecoveryCode({ store }: Services, player: Player): Promise<string> {
  const code = newCode(LENGTH);
  await store.players.setRecoveryHash(player.id, hashSecret(code));
  return code.replace(/.{4}(?!$)/g, '$&-');
}

export async function replaceRecoveryCode(
  services: Services,
  player: Player,
  password: string,
): Promise<string> {
  const account = await accountOf(services.store, player);
  if (!account.passwordHash) throw new Refusal('password-needed');
  await confirmPassword(services, account, password);
  return issueRecoveryCode(services, player);
}

/** Sets a new password, which ends the player's sessions and uses up the code. */
export async function recover(
  services: Services,
  {
    username,
    code,
    password,
  }: { readonly username: string; readonly code: string; readonly password: string },
): Promise<Player> {
  if (!username.trim()) throw new Refusal('empty-field', { cause: 'nickname' });
  const accounts = await accountsNamed(services.store, username);
  if (!accounts.length) throw new Refusal('unknown-account');
  const hash = hashSecret(readCode(code, LENGTH) ?? '');
  const account = accounts.find(({ recoveryHash }) => recoveryHash === hash);
  if (!account || !(await setPassword(services, account, password, hash)))
    throw new Refusal('wrong-recovery-code');
  return account;
}
