import { averageScore, RECENT_GAMES } from '../../components/rules/boards.js';
import { boardIds, type GameSummary } from '../../components/rules/catalogue.js';
import type { GameStatistics } from '../../components/protocol/arcade.js';
import { isRanked } from '../store/entries.js';
import type { GameRecord } from '../store/games.js';
import type { Player } from '../store/players.js';
import type { Store } from '../store/store.js';
import { everyBrand } from './brands.js';
import { everyDeck, everyEarlierDeck, everyMedium } from './decks/decks.js';
import { withLists } from './json-lists.js';
import { describePlayer } from './profiles.js';
import { everyRoom } from './rooms/personal-data.js';
import type { Services } from './services.js';

async function gameStatistics(
  { games, boards }: Store,
  { id }: Player,
  summary: GameSummary,
): Promise<GameStatistics> {
  const { game } = summary;
  const tally = await games.tally(id, game);
  const entries = await Promise.all(boardIds(summary).map((board) => boards.entryOf(id, board)));
  return {
    game,
    played: tally.played,
    // A game that is held or void has no points yet, and is no game of zero points.
    average: averageScore(summary, { ...tally, played: tally.played - tally.unranked }),
    bests: entries
      .filter((entry) => entry !== undefined)
      .map(({ board, score, rank }) => ({ board, score, rank })),
    recent: (await games.recent(id, game, RECENT_GAMES))
      .reverse()
      .map(({ details, ...score }) => ({ ...score, details: JSON.parse(details) as unknown })),
  };
}

export function statistics({ store, catalogue }: Services, player: Player): Promise<GameStatistics[]> {
  return Promise.all(catalogue.games.map((game) => gameStatistics(store, player, game)));
}

async function* asJson(games: AsyncIterable<GameRecord>): AsyncGenerator<string> {
  for await (const { id, board, score, playedAt, review, details, recording } of games) {
    const state = isRanked(review) ? undefined : review;
    const opened = JSON.stringify({ id, board, score, playedAt: new Date(playedAt), state }).slice(0, -1);
    yield `${opened},"details":${details},"recording":${recording}}`;
  }
}

/** All that the arcade holds about a player, but for the password's hash, as pieces of one JSON text. */
export async function personalData(services: Services, player: Player): Promise<AsyncIterable<string>> {
  const profile = {
    version: 1,
    ...(await describePlayer(services, player)),
    registeredAt: new Date(player.createdAt),
    statistics: await statistics(services, player),
  };
  const gamesOf = (playerId: number): AsyncIterable<string> => asJson(services.store.games.allOf(playerId));
  return withLists(profile, {
    games: gamesOf(player.id),
    decks: everyDeck(services, player),
    earlierDecks: everyEarlierDeck(services, player),
    media: everyMedium(services, player),
    brands: everyBrand(services, player),
    rooms: everyRoom(services, player, gamesOf),
  });
}
