// What a room finds hard in a deck. Entries are tallied by their ids, which outlast the deck's corrections.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Recording } from '../../../components/rules/game.js';
import { missedEntries } from '../../../components/rules/missed.js';
import type { UnknownWords } from '../../../components/protocol/activities.js';
import type { MissedEntries } from '../../../components/protocol/rooms.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { deckAt } from '../decks/revisions.js';
import type { Services } from '../services.js';
import { findActivity } from './activities.js';

const MOST_GAMES = 500;

export async function unknownWords(
  services: Services,
  room: RoomRecord,
  activity?: number,
): Promise<UnknownWords> {
  const { deck_id } = await findActivity(services, room, activity);
  if (deck_id === null) return { answered: 0, words: [] };
  const [{ deck, entryIds }, tallies] = await Promise.all([
    deckAt(services, deck_id),
    services.store.markbook.words(room.code, deck_id),
  ]);
  const asked = new Map(tallies.asked.map(({ entry_id, members }) => [entry_id, members]));
  const unknownTo = new Map(entryIds.map((id): [number, number[]] => [id, []]));
  for (const { entry_id, member_id } of tallies.unknown) unknownTo.get(entry_id)?.push(member_id);
  const words = deck.map((word, entry) => {
    const id = entryIds[entry] as number;
    return { entry, word, asked: asked.get(id) ?? 0, members: unknownTo.get(id) ?? [] };
  });
  return {
    answered: tallies.answered,
    words: words
      .filter(({ members }) => members.length)
      .sort((one, other) => other.members.length - one.members.length),
  };
}

export async function mostMissed(
  services: Services,
  room: RoomRecord,
  activityId?: number,
): Promise<MissedEntries> {
  const activity = await findActivity(services, room, activityId);
  const rules = services.catalogue.findRules(activity.game, activity.rules);
  if (activity.deck_id === null || !rules) return { games: 0, entries: [] };
  const latest = await deckAt(services, activity.deck_id);
  const tallies = new Map(
    latest.entryIds.map((id, entry) => [id, { entry, misses: 0, members: new Set<number>() }]),
  );
  let [games, dealt] = [0, latest];
  for await (const { memberId, deckRevision, recording } of services.store.roomGames.recordings(activity)) {
    if (deckRevision !== dealt.revision)
      dealt = await deckAt(services, activity.deck_id, deckRevision ?? undefined);
    for (const { entry, misses } of missedEntries(rules, {
      ...(JSON.parse(recording) as Recording),
      deck: dealt.deck,
    })) {
      const tally = tallies.get(dealt.entryIds[entry] as number);
      if (!tally) continue;
      tally.misses += misses;
      tally.members.add(memberId);
    }
    if (++games === MOST_GAMES) break;
    // Dealing a large deck takes milliseconds, and other requests get their turn in between.
    await nextTurn();
  }
  const entries = Array.from(tallies.values(), (tally) => ({ ...tally, members: tally.members.size }));
  return {
    games,
    entries: entries.filter(({ misses }) => misses).sort((one, other) => other.misses - one.misses),
  };
}
