// What the host's screen asks for, which is no more than it shows.
import type { Hosting, Standings } from '../../../components/protocol/rooms.js';
import type { RoomRoutes } from '../../scripts/rooms/api.js';
import { isRacing } from './hosted-room.js';

/** How many names the lobby shows. */
export const MOST_IN_LOBBY = 200;
/** The tabs' lists grow with the room, so in a larger one they are loaded again less often. */
const LIST_PAUSE_MS_A_MEMBER = 5;

export interface Snapshot {
  readonly hosting: Hosting;
  /** When `hosting` is to be asked for again, by `performance.now()`. */
  readonly dueAt: number;
  /** All that the display shows of a race comes from here, so that two answers cannot disagree. */
  readonly standings?: Standings;
  /** The tabs' lists are loaded again when this `revision` changes. */
  readonly lists: { readonly revision: string; readonly dueAt: number };
}

/** In a race, only the standings are asked for each time. With no `last`, everything is. */
export async function nextSnapshot(routes: RoomRoutes, last?: Snapshot): Promise<Snapshot> {
  const now = performance.now();
  if (last && isRacing(last.standings?.race) && now < last.dueAt) {
    const standings = await routes.standings();
    if (isRacing(standings.race)) return { ...last, standings };
  }
  const hadRace = Boolean(last?.hosting.race);
  const hosting = await routes.hosting(hadRace ? 0 : MOST_IN_LOBBY);
  if (hadRace && !hosting.race) return nextSnapshot(routes);
  const { revision, pollMs, room, race } = hosting;
  const keepsLists = last && (now < last.lists.dueAt || revision === last.lists.revision);
  return {
    hosting,
    dueAt: now + pollMs,
    standings: race ? await routes.standings() : undefined,
    lists: keepsLists ? last.lists : { revision, dueAt: now + room.members * LIST_PAUSE_MS_A_MEMBER },
  };
}
