// Who may store decks and make rooms, and what both need.
import { randomBytes } from 'node:crypto';
import { TITLE_CHARACTERS } from '../limits.js';
import type { MakerPermission } from '../../components/protocol/decks.js';
import { Refusal } from '../refusal.js';
import type { Player } from '../store/players.js';
import { accountOf, notRegistered } from './profiles.js';
import type { Services } from './services.js';

export async function permissionOf(services: Services, player?: Player): Promise<MakerPermission> {
  if (services.makers === 'off') return 'not-allowed';
  if (!player) return 'not-registered';
  const { passwordHash, isModerator, isBanned } = await accountOf(services.store, player);
  if (services.makers === 'moderators' && !isModerator) return 'not-allowed';
  if (isBanned) return 'banned';
  return passwordHash ? 'allowed' : 'password-needed';
}

export async function requireMaker(services: Services, player?: Player): Promise<Player> {
  const permission = await permissionOf(services, player);
  if (permission === 'not-allowed') throw new Refusal(permission, { cause: services.makers });
  if (permission === 'banned') throw new Refusal('not-allowed', { cause: 'banned' });
  if (!player) throw notRegistered();
  if (permission === 'password-needed') throw new Refusal(permission);
  return player;
}

/** One line, with nothing in it that a database would refuse. */
export function readTitle(typed: string): string {
  const title = typed.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
  if (title.length > TITLE_CHARACTERS)
    throw new Refusal('invalid-title', { cause: 'long', values: { most: TITLE_CHARACTERS } });
  return title;
}

export const unguessableId = (): string => randomBytes(16).toString('base64url');
export const isUnguessableId = (text: string): boolean => /^[\w-]{22}$/.test(text);
