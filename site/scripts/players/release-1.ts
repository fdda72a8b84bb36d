// Release 1 kept things under a nickname, or under nobody's name. This hands each to its owner when they next come.
import { arcade } from '#arcade';
import { store, stored, storedNames, storedRecord } from '../../../components/elements/core/storage.js';
import { isRecord } from '../../../components/rules/game.js';
import { GUEST, type SignedIn } from '../../../components/rules/profile.js';
import { keepAlso, move, ownerId, ownKey } from './belongings.js';

const { player, storagePrefix } = arcade;
const NICKNAME = /(?<=^(?:pairs:bests|simon:top):\[")[^"]*|(?<=^match-up:times:).*/;
const GUESTS = /^crash:records/;
const ANYONES = /^([\w-]+:settings$|chameleon:(save|highest)|games$|plays$)/;

/** The owner of a ranked game, if they are here. `keeper` is its owner when a guest started it. */
function ownerOfRound(round: unknown, keeper?: string): string | undefined {
  let starter: unknown;
  try {
    const body = String(round).split('.')[1] ?? '';
    starter = (JSON.parse(atob(body.replaceAll('-', '+').replaceAll('_', '/'))) as { playerId?: number })
      .playerId;
  } catch {
    // The static build's rounds name nobody.
  }
  if (!starter) return keeper;
  return parseInt(ownerId()) === starter ? ownerId() : undefined;
}

function carryWaitingScores(): void {
  const key = `${storagePrefix}waiting-scores`;
  const list = stored(key);
  if (!Array.isArray(list)) return;
  const left = list.filter(isRecord).filter(({ owner, ...waiting }) => {
    const { name, since } = (owner ?? {}) as Partial<SignedIn>;
    const isPlayers = player && !player.isNew && (name === player.name || since === player.since);
    const id = ownerOfRound(waiting.round, owner ? (isPlayers ? ownerId() : undefined) : GUEST);
    return !(id && keepAlso(ownKey('waiting-scores', id), [waiting]));
  });
  store(key, left.length ? left : undefined);
}

function carrySyncNote(name: string): void {
  const { since, isSent } = storedRecord(storagePrefix + name);
  const named = (other: string): string => name.replace('synced', other);
  if (player && since === player.since && !isSent)
    keepAlso(ownKey(named('unsent')), stored(storagePrefix + named('settings')));
  store(storagePrefix + name, undefined);
}

/** `hasNickname`: whether things under the player's nickname can be theirs, rather than an earlier holder's. */
export function carryOver(hasNickname: boolean): void {
  const names = storedNames(storagePrefix);
  const ownerOf = (name: string): string | undefined => {
    const nickname = NICKNAME.exec(name)?.[0];
    if (nickname === '' || GUESTS.test(name)) return GUEST;
    if (nickname) return hasNickname && nickname === player?.name ? ownerId() : undefined;
    if (!ANYONES.test(name)) return undefined;
    const { round } = storedRecord(storagePrefix + name);
    return ownerOfRound(isRecord(round) && round.id, ownerId());
  };
  carryWaitingScores();
  names.filter((name) => /^[\w-]+:synced$/.test(name)).forEach(carrySyncNote);
  for (const name of names) {
    const id = ownerOf(name);
    if (id) move(storagePrefix + name, ownKey(name.replace(NICKNAME, ''), id));
  }
}
