import { property } from 'lit/decorators.js';
import type { Activity } from '../../../components/protocol/activities.js';
import type { Hosting } from '../../../components/protocol/rooms.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { PageElement } from '../../scripts/page/page-element.js';
import type { RoomRoutes } from '../../scripts/rooms/api.js';

const GAMES = listedGames();

/** The room as the server last described it to its owner, and the means to change it. */
export interface HostedRoom extends Hosting {
  /** The one that the owner chose, or else the latest. */
  readonly activity: Activity;
  readonly choose: (activity: number) => void;
  readonly routes: RoomRoutes;
  /** Takes a request that changes the room, and resolves once the room has been read again. */
  readonly apply: <Answer>(request: Promise<Answer>) => Promise<Answer>;
}

/** A part of the host's screen. */
export abstract class HostElement extends PageElement {
  @property({ attribute: false }) hosted!: HostedRoom;
}

export const findActivity = ({ activities, activity }: HostedRoom, id: number | null): Activity =>
  activities.find((each) => each.id === id) ?? activity;

/** In the page's language, if it is one of the site's own. */
export const gameTitleOf = ({ game, gameTitle }: Activity): string =>
  GAMES.find((each) => each.game === game)?.title ?? gameTitle;

export const titleOf = (activity: Activity): string => activity.title || gameTitleOf(activity);

/** The arcade may have no element for somebody else's game, to play or to replay it with. */
export const hasElement = ({ game }: Activity): boolean =>
  GAMES.some((each) => each.game === game && each.hasElement);

export const isRacing = (race?: Hosting['race']): boolean => Boolean(race && race.phase !== 'finished');

/** Where members reach the arcade, even if its owner has it open as `localhost`. */
export const joinOrigin = ({ lanOrigin }: Hosting): string => lanOrigin ?? location.origin;
