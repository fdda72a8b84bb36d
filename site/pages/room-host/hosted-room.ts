import { property } from 'lit/decorators.js';
import type { Hosting, Room } from '../../../components/protocol/rooms.js';
import type { ListedGame } from '../../scripts/page/listed-games.js';
import { PageElement } from '../../scripts/page/page-element.js';
import type { RoomRoutes } from '../../scripts/rooms/api.js';

/** The room as the server last described it to its owner, and the means to change it. */
export interface HostedRoom extends Hosting {
  /** What stays the same for the room's life. Its settings are in `room`. */
  readonly setup: Pick<Room, 'board' | 'deck' | 'gameTitle'>;
  readonly game?: ListedGame;
  readonly routes: RoomRoutes;
  /** Takes a request that changes the room, and resolves once the screen shows what it did. */
  readonly apply: <Answer>(request: Promise<Answer>) => Promise<Answer>;
}

/** A part of the host's screen. */
export abstract class HostElement extends PageElement {
  @property({ attribute: false }) hosted!: HostedRoom;
}

/** The arcade has no element for somebody else's game, to play or to replay it with. */
export const hasElement = ({ game }: HostedRoom): boolean => Boolean(game?.hasElement);

export const gameCount = ({ members }: HostedRoom): number =>
  members.reduce((sum, { games }) => sum + games, 0);

export const isRacing = (race?: Hosting['race']): boolean => Boolean(race && race.phase !== 'finished');
