// What anybody who has a link may be told of it. That is never anything of a room's members.
import type { RoomRecord } from '../store/rooms/rooms.js';
import { findPublicDeck } from './decks/decks.js';
import { publicSettingsOf } from './rooms/state.js';
import type { Services } from './services.js';

export function roomSubject(
  { catalogue }: Services,
  room: RoomRecord,
): { title: string; game: string; gameTitle?: string } {
  return {
    title: publicSettingsOf(room).title,
    game: room.game,
    gameTitle: catalogue.findGame(room.game)?.title,
  };
}

export async function deckSubject(services: Services, id: string): Promise<{ title: string }> {
  return { title: (await findPublicDeck(services, id)).title };
}
