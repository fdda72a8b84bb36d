import { sql } from 'kysely';
import type { Database } from '../schema.js';

/** Stands in place of a reporter's id. */
export const FILTER = 0;

export interface Report {
  readonly playerId: number;
  /** As it was when it was reported. */
  readonly name: string;
  readonly reporterId: number;
  readonly gameId?: number;
}

export class Reports {
  constructor(private readonly db: Database) {}

  /** Each reporter counts once. A report that was dealt with opens again only for another name or game. */
  async add({ playerId, name, reporterId, gameId }: Report): Promise<void> {
    const report = { name, game_id: gameId ?? null, is_open: 1 } as const;
    await this.db
      .insertInto('reports')
      .values({ player_id: playerId, reporter_id: reporterId, ...report })
      .onConflict((conflict) =>
        conflict
          .columns(['player_id', 'reporter_id'])
          .doUpdateSet(report)
          .where(sql<boolean>`reports.name <> excluded.name or reports.game_id <> excluded.game_id`),
      )
      .execute();
  }

  /** Opens again the reports of a name that a player has taken back. */
  async reopen(playerId: number, name: string): Promise<void> {
    await this.db
      .updateTable('reports')
      .set({ is_open: 1 })
      .where('player_id', '=', playerId)
      .where('name', '=', name)
      .execute();
  }
}
