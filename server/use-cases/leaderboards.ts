import { LRUCache } from 'lru-cache';
import { boardIds } from '../../components/rules/catalogue.js';
import type { Leaderboard, LeaderboardQuery, LeaderboardRow } from '../protocol.js';
import { Refusal } from '../refusal.js';
import type { Entry, Position } from '../store/boards.js';
import type { Player } from '../store/players.js';
import type { Services } from './services.js';

const writeCursor = ({ sortKey, gameId }: Position): string => `1_${sortKey}_${gameId}`;

function readCursor(cursor: string): Position {
  const [, sortKey, gameId] = /^1_(-?\d{1,15})_(\d{1,15})$/.exec(cursor) ?? [];
  if (!gameId) throw new Refusal('malformed-request', 'after: must be the "next" of an earlier page.');
  return { sortKey: Number(sortKey), gameId: Number(gameId) };
}

/**
 * Reads the boards, as JSON. Every request asks the store for its revision, and what was worked out at that
 * revision is used again: so a busy board is cheap, and never stale on any server.
 */
export class Leaderboards {
  private readonly known = new LRUCache<string, Promise<string>>({ max: 1000 });

  constructor(private readonly services: Services) {}

  /** A {@link Leaderboard}. */
  async read({ board, limit, after }: LeaderboardQuery, player?: Player): Promise<string> {
    const game = this.services.catalogue.findBoard(board)?.game;
    if (!game) throw new Refusal('unknown-board', 'There is no such board.');
    const siblings = boardIds(game);
    const position = after === undefined ? undefined : readCursor(after);
    const { boards } = this.services.store;
    const revision = await boards.revision();

    const [total, page, me] = await Promise.all([
      this.once(`${revision} ${board} total`, () => boards.total(board)),
      this.once(`${revision} ${board} page ${limit} ${after}`, async () => {
        const entries = await boards.page(board, limit + 1, position);
        const last = entries.length > limit ? entries[limit - 1] : undefined;
        return {
          rows: await this.rows(entries.slice(0, limit), siblings),
          next: last ? writeCursor(last) : null,
        };
      }),
      player
        ? this.once(`${revision} ${board} player ${player.id}`, async () => {
            const [row = null] = await this.rows(await boards.entriesOf(player.id, [board]), siblings);
            return row;
          })
        : 'null',
    ]);
    return `{"board":"${board}","total":${total},${page.slice(1, -1)},"me":${me}}`;
  }

  private once(
    key: string,
    work: () => Promise<Partial<Leaderboard> | LeaderboardRow | number | null>,
  ): Promise<string> {
    let json = this.known.get(key);
    if (!json) {
      json = work().then((result) => JSON.stringify(result));
      this.known.set(key, json);
      json.catch(() => this.known.delete(key));
    }
    return json;
  }

  private async rows(entries: readonly Entry[], siblings: readonly string[]): Promise<LeaderboardRow[]> {
    const others = siblings.length > 1 ? entries.map(({ playerId }) => playerId) : [];
    const bests = await this.services.store.boards.bests(others, siblings);
    return entries.map(({ rank, name, avatar, score, gameId, playerId, board }) => ({
      rank,
      name,
      avatar,
      score,
      gameId,
      bests: { ...bests.get(playerId), [board]: score },
    }));
  }
}
