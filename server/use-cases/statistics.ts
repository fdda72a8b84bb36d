import { averageScore, RECENT_GAMES } from '../../components/rules/boards.js';
import type { Rules } from '../../components/rules/game.js';
import { GAMES } from '../../components/rules/registry.js';
import type { GameStatistics } from '../protocol.js';
import type { GameRecord } from '../store/games.js';
import type { Player } from '../store/players.js';
import type { Store } from '../store/store.js';
import { describePlayer } from './profiles.js';
import type { Services } from './services.js';

async function gameStatistics(
  { games, boards }: Store,
  { id }: Player,
  rules: Rules,
): Promise<GameStatistics> {
  const boardIds = rules.boards.map((board) => board.id);
  const tally = await games.tally(id, rules.game);
  const entries = await boards.entriesOf(id, boardIds);
  return {
    game: rules.game,
    played: tally.played,
    average: averageScore(rules, tally),
    bests: entries
      .map(({ board, score, rank }) => ({ board, score, rank }))
      .sort((one, other) => boardIds.indexOf(one.board) - boardIds.indexOf(other.board)),
    recent: (await games.recent(id, rules.game, RECENT_GAMES)).reverse(),
  };
}

export function statistics({ store }: Services, player: Player): Promise<GameStatistics[]> {
  return Promise.all(GAMES.map((rules) => gameStatistics(store, player, rules)));
}

async function* withGames(profile: object, games: AsyncIterable<GameRecord>): AsyncGenerator<string> {
  const opened = (fields: object): string => JSON.stringify(fields).slice(0, -1);
  let separator = '';
  yield `${opened(profile)},"games":[`;
  for await (const { id, board, score, playedAt, details, recording } of games) {
    yield `${separator}${opened({ id, board, score, playedAt: new Date(playedAt) })},"details":${details},"recording":${recording}}`;
    separator = ',';
  }
  yield ']}';
}

/** All that the arcade holds about a player, but for the password's hash, as pieces of one JSON text. */
export async function personalData(services: Services, player: Player): Promise<AsyncIterable<string>> {
  const profile = {
    version: 1,
    ...(await describePlayer(services, player)),
    registeredAt: new Date(player.createdAt),
    statistics: await statistics(services, player),
  };
  return withGames(profile, services.store.games.allOf(player.id));
}
