// Who may store decks and make rooms, and what both need.
import { randomBytes } from 'node:crypto';
import { TITLE_CHARACTERS } from '../limits.js';
import type { MakerPermission } from '../../components/protocol/decks.js';
import { Refusal } from '../refusal.js';
import type { Player } from '../store/players.js';
import { accountOf, notRegistered } from './profiles.js';
import type { Services } from './services.js';

export async function standingOf(services: Services, player?: Player): Promise<MakerPermission> {
  if (services.makers === 'off') return 'not-allowed';
  if (!player) return 'not-registered';
  const { passwordHash, isModerator } = await accountOf(services.store, player);
  if (services.makers === 'moderators' && !isModerator) return 'not-allowed';
  return passwordHash ? 'allowed' : 'password-needed';
}

export async function requireMaker(services: Services, player?: Player): Promise<Player> {
  const standing = await standingOf(services, player);
  if (standing === 'not-allowed') throw new Refusal(standing, { cause: services.makers });
  if (!player) throw notRegistered();
  if (standing === 'password-needed') throw new Refusal(standing);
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
