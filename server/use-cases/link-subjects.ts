// What anybody who has a link may be told of it. That is never anything of a room's members.
import type { RoomRecord } from '../store/rooms/rooms.js';
import { findPublicDeck } from './decks/decks.js';
import { publicBrandOf, publicSettingsOf } from './rooms/state.js';
import type { Services } from './services.js';

export interface StoredSubject {
  readonly title: string;
  readonly game?: string;
  readonly gameTitle?: string;
  readonly brandId?: string | null;
}

export function roomSubject({ catalogue }: Services, room: RoomRecord): StoredSubject {
  return {
    title: publicSettingsOf(room).title,
    game: room.game,
    gameTitle: catalogue.findGame(room.game)?.title,
    brandId: publicBrandOf(room),
  };
}

export async function deckSubject(services: Services, id: string): Promise<StoredSubject> {
  const { title, brandId } = await findPublicDeck(services, id);
  return { title, brandId };
}
