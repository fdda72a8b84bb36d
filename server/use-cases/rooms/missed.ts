import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Recording } from '../../../components/rules/game.js';
import { missedEntries } from '../../../components/rules/missed.js';
import type { MissedEntries } from '../../../components/protocol/rooms.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Services } from '../services.js';
import { deckOf } from './rooms.js';

const MOST_GAMES = 500;

export async function mostMissed(services: Services, room: RoomRecord): Promise<MissedEntries> {
  const [deck, rules] = [await deckOf(services, room), services.catalogue.findRules(room.game, room.rules)];
  if (!deck || !rules) return { games: 0, entries: [] };
  const tallies = new Map<number, { misses: number; readonly members: Set<number> }>();
  let games = 0;
  for await (const { memberId, recording } of services.store.roomGames.recordings(room.code)) {
    for (const { entry, misses } of missedEntries(rules, { ...(JSON.parse(recording) as Recording), deck })) {
      const tally = tallies.get(entry) ?? { misses: 0, members: new Set() };
      tally.misses += misses;
      tally.members.add(memberId);
      tallies.set(entry, tally);
    }
    if (++games === MOST_GAMES) break;
    // Dealing a large deck takes milliseconds, and other requests get their turn in between.
    await nextTurn();
  }
  const entries = Array.from(tallies, ([entry, { misses, members }]) => ({
    entry,
    misses,
    members: members.size,
  }));
  return {
    games,
    entries: entries.sort((one, other) => other.misses - one.misses || one.entry - other.entry),
  };
}
