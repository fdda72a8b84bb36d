// Release 1 kept things under a nickname, or under nobody's name. This moves each to its owner when they next come.
import { arcade } from '#arcade';
import { isRecord } from '../../../components/rules/game.js';
import { GUEST, type SignedIn } from '../../../components/rules/profile.js';
import { mergeInto, ownerId, playerStorage, storageOf } from './player-storage.js';

const { player, storage } = arcade;
const NICKNAME = /(?<=^(?:pairs:bests|simon:top):\[")[^"]*|(?<=^match-up:times:).*/;
const GUESTS = /^crash:records/;
const ANYONES = /^([\w-]+:settings$|chameleon:(save|highest)|games$|plays$)/;

/** The owner of a ranked game, if they are here. `ifGuests` is its owner when a guest started it. */
function ownerOfRound(round: unknown, ifGuests?: string): string | undefined {
  let starter: unknown;
  try {
    const body = String(round).split('.')[1] ?? '';
    starter = (JSON.parse(atob(body.replaceAll('-', '+').replaceAll('_', '/'))) as { playerId?: number })
      .playerId;
  } catch {
    // The static build's rounds name nobody.
  }
  if (!starter) return ifGuests;
  return parseInt(ownerId()) === starter ? ownerId() : undefined;
}

function migrateWaitingScores(): void {
  const left = storage.list('waiting-scores', isRecord).filter(({ owner, ...waiting }) => {
    const { name, since } = (owner ?? {}) as Partial<SignedIn>;
    const isPlayers = player && !player.isNew && (name === player.name || since === player.since);
    const id = ownerOfRound(waiting.round, owner ? (isPlayers ? ownerId() : undefined) : GUEST);
    return !(id && mergeInto(storageOf(id), 'waiting-scores', [waiting]));
  });
  storage.set('waiting-scores', left.length ? left : undefined);
}

/** `<game>:synced` said whether the server had that game's settings. */
function migrateSyncNote(name: string): void {
  const { since, isSent } = storage.record(name);
  if (player && since === player.since && !isSent)
    mergeInto(
      playerStorage,
      name.replace('synced', 'unsent'),
      storage.get(name.replace('synced', 'settings')),
    );
  storage.delete(name);
}

/** `hasNickname`: whether things under the player's nickname can be theirs, rather than an earlier holder's. */
export function migrateRelease1(hasNickname: boolean): void {
  const names = storage.names();
  const ownerOf = (name: string): string | undefined => {
    const nickname = NICKNAME.exec(name)?.[0];
    if (nickname === '' || GUESTS.test(name)) return GUEST;
    if (nickname) return hasNickname && nickname === player?.name ? ownerId() : undefined;
    if (!ANYONES.test(name)) return undefined;
    const { round } = storage.record(name);
    return ownerOfRound(isRecord(round) && round.id, ownerId());
  };
  migrateWaitingScores();
  names.filter((name) => /^[\w-]+:synced$/.test(name)).forEach(migrateSyncNote);
  for (const name of names) {
    const id = ownerOf(name);
    if (id && mergeInto(storageOf(id), name.replace(NICKNAME, ''), storage.get(name))) storage.delete(name);
  }
}
