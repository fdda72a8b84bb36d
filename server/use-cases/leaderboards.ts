import { BOARD_AGE_MS, OWN_RANK_AGE_MS } from '../limits.js';
import type { Leaderboard, LeaderboardQuery, LeaderboardRow } from '../../components/protocol/arcade.js';
import { Refusal } from '../refusal.js';
import type { Entry } from '../store/boards.js';
import { boardKey } from '../store/entries.js';
import type { Player } from '../store/players.js';
import { Cache } from './cache.js';
import { readCursor, writeCursor } from './cursor.js';
import type { Services } from './services.js';

/** One board, for one period and room. */
interface View {
  readonly id: string;
  readonly key: string;
  readonly endsAt?: number;
  /** The ids of all of its game's boards, whose scores each row also shows. */
  readonly siblings: readonly string[];
  readonly keyOf: (id: string) => string;
}

interface Page extends Pick<Leaderboard, 'total' | 'rows' | 'next'> {
  /** Whose each row is. */
  readonly playerIds: readonly number[];
}

type Reader = Pick<Player, 'id' | 'revision'>;

/**
 * Reads the boards. A page may be a second old, and the rank of a reader who is not on it ten. A reader whose own
 * scores or profile have changed sees both as they are, on any server. A room's page is never old.
 */
export class Leaderboards {
  private readonly cache: Cache;

  constructor(private readonly services: Services) {
    this.cache = new Cache(services.now);
  }

  async read(query: LeaderboardQuery, reader?: Reader, room?: string): Promise<Leaderboard> {
    const view = this.view(query, room);
    const ownKey = `own ${view.key} ${reader?.id}`;
    const hasChanged = reader && !this.cache.has(ownKey, reader.revision);
    const readOwn = (maxAgeMs: number): Promise<LeaderboardRow | null> | null =>
      reader
        ? this.cache.get(ownKey, { revision: reader.revision, maxAgeMs }, () => this.ownRow(view, reader))
        : null;

    const [{ total, rows, next, playerIds }, own] = await Promise.all([
      this.page(view, query, hasChanged || room ? 0 : BOARD_AGE_MS),
      readOwn(OWN_RANK_AGE_MS),
    ]);
    const listed = reader && rows[playerIds.indexOf(reader.id)];
    // A rank that the page gives to somebody else is plainly out of date.
    const isOvertaken = !listed && rows.some(({ rank }) => rank === own?.rank);
    const me = listed ?? (isOvertaken ? await readOwn(0) : own);
    return { board: view.id, endsAt: view.endsAt, total, rows, next, me };
  }

  /** A page as it is now, with nobody's own row. */
  async readShared(query: LeaderboardQuery): Promise<Leaderboard> {
    const view = this.view(query);
    const { total, rows, next } = await this.page(view, query, 0);
    return { board: view.id, endsAt: view.endsAt, total, rows, next, me: null };
  }

  private view({ board: id, period = 'all' }: LeaderboardQuery, room?: string): View {
    const { catalogue, store, now } = this.services;
    const found = catalogue.findBoard(id);
    if (!found) throw new Refusal('unknown-board');
    if (found.board.isLevel && period !== 'all') throw new Refusal('unknown-board', { cause: 'level' });
    const span = period === 'all' ? undefined : store.calendar.at(now())[period];
    const keyOf = (each: string): string => boardKey(each, span, room);
    return {
      id,
      key: keyOf(id),
      endsAt: span?.endsAt,
      siblings: found.game.boards.map((board) => board.id),
      keyOf,
    };
  }

  private async page(
    view: View,
    { limit, after: cursor }: LeaderboardQuery,
    maxAgeMs: number,
  ): Promise<Page> {
    const { boards } = this.services.store;
    const after = cursor === undefined ? undefined : readCursor(cursor);
    const revision = await this.cache.get(`revision ${view.key}`, { maxAgeMs }, () =>
      boards.revision(view.siblings.map(view.keyOf)),
    );
    const key = `page ${view.key} ${limit} ${after ? writeCursor(after) : ''}`;
    return this.cache.get(key, { revision, size: limit }, async () => {
      const [total, found] = await Promise.all([
        boards.total(view.key),
        boards.page(view.key, limit + 1, after),
      ]);
      const entries = found.slice(0, limit);
      return {
        total,
        rows: await Promise.all(entries.map((entry) => this.row(view, entry))),
        next: found.length > limit ? writeCursor(entries.at(-1) as Entry) : null,
        playerIds: entries.map(({ playerId }) => playerId),
      };
    });
  }

  private async ownRow(view: View, { id }: Reader): Promise<LeaderboardRow | null> {
    const entry = await this.services.store.boards.entryOf(id, view.key);
    return entry ? this.row(view, entry) : null;
  }

  private async row({ id, key, siblings, keyOf }: View, entry: Entry): Promise<LeaderboardRow> {
    const { rank, name, avatar, score, gameId, playerId, revision } = entry;
    const readBests = (): Promise<LeaderboardRow['bests']> =>
      this.services.store.boards.bestsOf(playerId, siblings, keyOf);
    const bests =
      siblings.length > 1 ? await this.cache.get(`bests ${key} ${playerId}`, { revision }, readBests) : {};
    return { rank, name, avatar, score, gameId, bests: { ...bests, [id]: score } };
  }
}
