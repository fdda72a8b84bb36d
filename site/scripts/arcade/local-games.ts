import { freshSeed } from '../../../components/elements/core/seed.js';
import type { SafeStorage } from '../../../components/platform/storage.js';
import { averageScore, RECENT_GAMES, sortKey } from '../../../components/rules/boards.js';
import { isRecord, type Outcome, type Recording, replay } from '../../../components/rules/game.js';
import type { GameSummary } from '../../../components/rules/catalogue.js';
import { readRecording } from '../../../components/rules/recording.js';
import { BUILT_IN, findRules } from '../../../components/rules/registry.js';
import type {
  Bests,
  GameStatistics,
  Receipt,
  Round,
  RoundRequest,
  Submission,
} from '../../../components/protocol/arcade.js';
import { ArcadeError } from '../../../components/client/request.js';
import { say } from './local-phrases.js';
import { type Span, spanOf } from './local-periods.js';

export interface LocalGame extends Outcome {
  readonly id: number;
  readonly playedAt: number;
  readonly recording: Recording;
}

const isGame = (raw: unknown): raw is LocalGame =>
  isRecord(raw) && isRecord(raw.entries) && isRecord(raw.recording);

/** One player's games in this browser. */
export class LocalGames {
  constructor(private readonly storage: SafeStorage) {}

  /** Oldest first. */
  all(): LocalGame[] {
    return this.storage.list('games', isGame);
  }

  /** The best score on each board. */
  bestScores(span?: Span): Bests {
    const boards = new Set(this.all().flatMap(({ entries }) => Object.keys(entries)));
    const best = (board: string): number | undefined => this.ranked(board, span)[0]?.entries[board];
    return Object.fromEntries(
      [...boards].flatMap((board) => (best(board) === undefined ? [] : [[board, best(board) as number]])),
    );
  }

  /** Best first. The sort is stable, so the earlier game leads a tie. */
  ranked(id: string, span?: Span): LocalGame[] {
    const board = BUILT_IN.findBoard(id)?.board;
    if (!board) return [];
    const key = (game: LocalGame): number => sortKey(board, game.entries[id] ?? 0);
    return this.all()
      .filter(({ entries }) => id in entries)
      .filter(({ playedAt }) => !span || (playedAt >= span.startsAt && playedAt < span.endsAt))
      .sort((one, other) => key(one) - key(other));
  }

  /** With no server to trust, a round's id simply says what the round is. */
  startRound(request: RoundRequest): Round {
    const seed = freshSeed();
    this.storage.set('plays', {
      ...this.storage.record('plays'),
      [request.game]: this.plays(request.game) + 1,
    });
    const id = JSON.stringify({ version: 1, ...request, seed });
    return { id, seed, bests: this.bestScores(), bestsToday: this.bestScores(spanOf('day', Date.now())) };
  }

  submit({ round, moves }: Submission): Receipt {
    const header = JSON.parse(round) as Recording;
    const rules = findRules(header.game, header.rules);
    const recording = rules ? readRecording(rules, { ...header, moves }) : 'This arcade has no such game.';
    if (!rules || typeof recording === 'string') throw new ArcadeError('illegal-move', say('illegal'));

    const games = this.all();
    const earlier = games.find((game) => game.recording.seed === recording.seed);
    const game = earlier ?? {
      ...rules.outcome(replay(rules, recording)),
      id: games.length + 1,
      playedAt: Date.now(),
      recording,
    };
    if (!earlier && !this.storage.set('games', [...games, game])) {
      // Left in memory, the game would seem to be saved.
      this.storage.set('games', games);
      throw new ArcadeError('unavailable', say('noStorage'), true);
    }
    const { id, board, score, details } = game;
    const rankIn = (span?: Span): number =>
      this.ranked(board, span).findIndex((other) => other.id === id) + 1;
    return {
      id,
      board,
      score,
      details,
      rank: rankIn() || null,
      rankToday: rankIn(spanOf('day', Date.now())) || undefined,
    };
  }

  statistics(rules: GameSummary): GameStatistics {
    const games = this.all().filter(({ recording }) => recording.game === rules.game);
    const entered = games.filter(({ board, entries }) => board in entries);
    const played = Math.max(this.plays(rules.game), games.length);
    const sum = entered.reduce((total, { score }) => total + score, 0);
    const bests = this.bestScores();
    return {
      game: rules.game,
      played,
      average: averageScore(rules, { sum, played, entered: entered.length }),
      bests: rules.boards.flatMap(({ id }) =>
        id in bests ? [{ board: id, score: bests[id] as number, rank: 1 }] : [],
      ),
      recent: entered
        .slice(-RECENT_GAMES)
        .map(({ board, score, playedAt, details }) => ({ board, score, playedAt, details })),
    };
  }

  private plays(game: string): number {
    return Number(this.storage.record('plays')[game]) || 0;
  }
}
