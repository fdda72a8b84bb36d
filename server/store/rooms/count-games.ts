// A room's figures are kept up in the transaction that saves each game, so that reading them replays nothing.
import { sql } from 'kysely';
import { inChunks } from '../chunks.js';
import type { Database, Flag } from '../schema.js';

/** How each entry of a deck went in one game. */
export interface GameWords {
  readonly deckId: string;
  /** Of the whole deck, as it was dealt. */
  readonly entryIds: readonly number[];
  readonly entries: readonly (readonly [entryId: number, isKnown: Flag])[];
}

/** What a game means for its room. */
export interface RoomResult {
  readonly room: string;
  readonly activity: number;
  readonly race?: number;
  readonly deckRevision: number | null;
  readonly isWhole: boolean;
  readonly isQuit: boolean;
  readonly mark?: number;
  readonly hasAnswers: boolean;
  readonly words?: GameWords;
}

export interface CountedGame extends RoomResult {
  readonly id: number;
  readonly memberId: number;
  readonly playedAt: number;
  readonly bytes: number;
  /** A held game's mark and words count once it is released, and a void one's never. */
  readonly standing: 'ranked' | 'held' | 'void';
}

type Earned = Pick<CountedGame, 'id' | 'memberId' | 'activity' | 'isQuit' | 'mark' | 'words'>;

async function countWords(db: Database, { id, memberId, activity }: Earned, words: GameWords): Promise<void> {
  const ofGame = { member_id: memberId, deck_id: words.deckId, activity, game_id: id };
  for (const entries of inChunks(words.entries)) {
    await db
      .insertInto('member_words')
      .values(entries.map(([entry_id, is_known]) => ({ ...ofGame, entry_id, is_known })))
      .onConflict((conflict) =>
        conflict
          .columns(['member_id', 'deck_id', 'entry_id'])
          .doUpdateSet({
            activity: sql`excluded.activity`,
            game_id: sql`excluded.game_id`,
            is_known: sql`excluded.is_known`,
          })
          .where(sql<boolean>`excluded.game_id > member_words.game_id`),
      )
      .execute();
  }
}

async function shareKnown(db: Database, memberId: number, { deckId, entryIds }: GameWords): Promise<number> {
  const { known } = await db
    .selectFrom('member_words')
    .select(sql<number>`count(*)`.as('known'))
    .where((where) => where.and({ member_id: memberId, deck_id: deckId, is_known: 1 }))
    .where('entry_id', 'in', entryIds)
    .executeTakeFirstOrThrow();
  return known / entryIds.length;
}

/**
 * Counts a game's words and its mark. One with answers but no mark, such as a lesson on part of a deck, earns the share of
 * the deck that its member now knows. Counting twice changes nothing.
 */
export async function countEarned(db: Database, game: Earned): Promise<void> {
  const { memberId, activity, isQuit, words } = game;
  if (words) await countWords(db, game, words);
  if (isQuit) return;
  const mark = game.mark ?? (words && (await shareKnown(db, memberId, words)));
  if (mark === undefined) return;
  await db
    .updateTable('attainments')
    .set({ mark })
    .where((where) => where.and({ member_id: memberId, activity }))
    .where((where) => where.or([where('mark', 'is', null), where('mark', '<', mark)]))
    .execute();
}

/** Its member must be locked. */
export async function countGame(transaction: Database, game: CountedGame): Promise<void> {
  const { id, memberId, room, activity, race, deckRevision, isQuit, mark, words, bytes, standing } = game;
  const [finished, quit] = isQuit ? ([0, 1] as const) : ([1, 0] as const);
  await transaction
    .insertInto('room_games')
    .values({
      game_id: id,
      member_id: memberId,
      room,
      activity,
      race,
      deck_revision: deckRevision,
      is_whole: game.isWhole ? 1 : 0,
      is_quit: quit,
      mark,
      has_answers: game.hasAnswers ? 1 : 0,
      bytes,
      held_words: words && standing === 'held' ? JSON.stringify(words) : null,
    })
    .execute();
  await transaction
    .updateTable('members')
    .set({ bytes: sql`bytes + ${bytes}`, finished: sql`finished + ${finished}`, quit: sql`quit + ${quit}` })
    .where('player_id', '=', memberId)
    .execute();
  await transaction
    .insertInto('attainments')
    .values({ member_id: memberId, activity, finished, quit, done_at: isQuit ? null : game.playedAt })
    .onConflict((conflict) =>
      conflict.columns(['member_id', 'activity']).doUpdateSet({
        finished: sql`attainments.finished + excluded.finished`,
        quit: sql`attainments.quit + excluded.quit`,
        done_at: sql`coalesce(attainments.done_at, excluded.done_at)`,
      }),
    )
    .execute();
  if (standing === 'ranked') await countEarned(transaction, game);
}

/** The rounds of games whose activity has been removed while they were on their way in. Their members must be locked. */
export async function findOrphans(
  transaction: Database,
  games: readonly { readonly round: string; readonly result?: RoomResult }[],
): Promise<string[]> {
  const results = games.flatMap(({ round, result }) => (result ? [{ round, ...result }] : []));
  if (!results.length) return [];
  const found = await transaction
    .selectFrom('activities')
    .select(['room', 'id'])
    .where((where) => where.or(results.map(({ room, activity }) => where.and({ room, id: activity }))))
    .execute();
  return results
    .filter((result) => !found.some(({ room, id }) => room === result.room && id === result.activity))
    .map(({ round }) => round);
}
