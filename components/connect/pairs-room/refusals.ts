import { ArcadeError } from '../../client/request.js';
import type { Say } from '../../elements/core/phrases.js';
import { checkMemberName } from '../../rules/member-name.js';
import type { RoomPhrase } from './phrases.js';

const PHRASES = new Map<string, RoomPhrase>([
  ['offline', 'offline'],
  ['too-many-requests', 'busy'],
  ['unknown-room', 'unknownRoom'],
  ['room-locked', 'locked'],
  ['room-closed', 'closed'],
  ['room-full', 'full'],
  ['storage-full', 'full'],
  ['not-a-member', 'removed'],
  ['name-taken', 'nameTaken'],
  ['invalid-name', 'nameRefused'],
  ['wrong-pass', 'wrongPass'],
  ['expired-round', 'expired'],
]);

/** The element words each refusal itself, because the arcade does not know the language around it. */
export const phraseFor = (error: unknown, otherwise: RoomPhrase = 'failed'): RoomPhrase =>
  (error instanceof ArcadeError && PHRASES.get(error.code)) || otherwise;

/** What is wrong with a typed name, if anything is. */
export function nameFault(name: string, say: Say<RoomPhrase>): string | undefined {
  const check = checkMemberName(name);
  if (check.ok) return undefined;
  if (check.cause === 'empty') return say('nameEmpty');
  if (check.cause === 'too-long') return say('nameTooLong', check.values);
  return check.cause === 'invalid-character' ? say('nameCharacters', check.values) : say('nameRefused');
}
