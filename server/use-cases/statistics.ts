import { averageScore, RECENT_GAMES } from '../../components/rules/boards.js';
import { boardIds, type GameSummary } from '../../components/rules/catalogue.js';
import type { GameStatistics } from '../protocol.js';
import type { GameRecord } from '../store/games.js';
import type { Player } from '../store/players.js';
import type { Store } from '../store/store.js';
import { everyDeck, everyMedium } from './decks/decks.js';
import { withLists } from './json-lists.js';
import { describePlayer } from './profiles.js';
import type { Services } from './services.js';

async function gameStatistics(
  { games, boards }: Store,
  { id }: Player,
  summary: GameSummary,
): Promise<GameStatistics> {
  const { game } = summary;
  const ids = boardIds(summary);
  const tally = await games.tally(id, game);
  const entries = await boards.entriesOf(id, ids);
  return {
    game,
    played: tally.played,
    average: averageScore(summary, tally),
    bests: entries
      .map(({ board, score, rank }) => ({ board, score, rank }))
      .sort((one, other) => ids.indexOf(one.board) - ids.indexOf(other.board)),
    recent: (await games.recent(id, game, RECENT_GAMES))
      .reverse()
      .map(({ details, ...score }) => ({ ...score, details: JSON.parse(details) as unknown })),
  };
}

export function statistics({ store, catalogue }: Services, player: Player): Promise<GameStatistics[]> {
  return Promise.all(catalogue.games.map((game) => gameStatistics(store, player, game)));
}

async function* asJson(games: AsyncIterable<GameRecord>): AsyncGenerator<string> {
  for await (const { id, board, score, playedAt, details, recording } of games) {
    const opened = JSON.stringify({ id, board, score, playedAt: new Date(playedAt) }).slice(0, -1);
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
  return withLists(profile, {
    games: asJson(services.store.games.allOf(player.id)),
    decks: everyDeck(services, player),
    media: everyMedium(services, player),
  });
}
