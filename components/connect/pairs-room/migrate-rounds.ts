import { withExpiry } from '../../client/connect-game.js';
import type { SafeStorage } from '../../platform/storage.js';
import { isRecord } from '../../rules/game.js';
import { isRound, type Round } from '../../rules/round.js';

/** The id of a round of release 2 is `r1.<JSON in base64url>.<signature>`. */
function dated(round: Round): Round {
  try {
    const body = round.id?.split('.')[1]?.replaceAll('-', '+').replaceAll('_', '/') ?? '';
    return withExpiry(round, (JSON.parse(atob(body)) as { issuedAt: number }).issuedAt);
  } catch {
    return round;
  }
}

/** Release 2 kept a member's rounds in a list of their own. This gives each to the race or the save that was dealt it. */
export function migrateRounds(storage: SafeStorage): void {
  let isStored = true;
  for (const round of storage.list('rounds', isRound)) {
    for (const name of storage.names()) {
      const saved = storage.record(name);
      const isRace = name === 'race' && saved.seed === round.seed;
      const isSave = isRecord(saved.recording) && saved.recording.seed === round.seed;
      if (isRace || isSave)
        isStored = storage.set(name, { ...saved, ...(isRace ? round : { round: dated(round) }) }) && isStored;
    }
  }
  if (isStored) storage.delete('rounds');
}
