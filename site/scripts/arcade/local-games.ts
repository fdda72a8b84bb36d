import { freshSeed } from '../../../components/elements/core/seed.js';
import { store, stored, storedRecord } from '../../../components/elements/core/storage.js';
import { averageScore, RECENT_GAMES, sortKey } from '../../../components/rules/boards.js';
import { isRecord, type Outcome, type Recording, replay } from '../../../components/rules/game.js';
import type { GameSummary } from '../../../components/rules/catalogue.js';
import { readRecording } from '../../../components/rules/recording.js';
import { BUILT_IN, findRules } from '../../../components/rules/registry.js';
import type {
  GameStatistics,
  Receipt,
  Round,
  RoundRequest,
  Submission,
} from '../../../components/protocol/arcade.js';
import { ArcadeError } from './arcade.js';
import { say } from './local-phrases.js';
import { type Span, spanOf } from './local-periods.js';

export interface LocalGame extends Outcome {
  readonly id: number;
  readonly playedAt: number;
  readonly recording: Recording;
}

/** One player's games in this browser. */
export class LocalGames {
  private readonly gamesKey: string;
  private readonly playsKey: string;

  constructor(storagePrefix: string) {
    this.gamesKey = `${storagePrefix}games`;
    this.playsKey = `${storagePrefix}plays`;
  }

  /** Oldest first. */
  all(): LocalGame[] {
    const list = stored(this.gamesKey);
    const isGame = (raw: unknown): raw is LocalGame =>
      isRecord(raw) && isRecord(raw.entries) && isRecord(raw.recording);
    return Array.isArray(list) ? list.filter(isGame) : [];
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
    store(this.playsKey, { ...storedRecord(this.playsKey), [request.game]: this.plays(request.game) + 1 });
    const bests = this.bests(findRules(request.game, request.rules)).map(
      ({ board, score }) => [board, score] as const,
    );
    return { id: JSON.stringify({ version: 1, ...request, seed }), seed, bests: Object.fromEntries(bests) };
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
    if (!earlier && !store(this.gamesKey, [...games, game])) {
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
    return {
      game: rules.game,
      played,
      average: averageScore(rules, { sum, played, entered: entered.length }),
      bests: this.bests(rules),
      recent: entered
        .slice(-RECENT_GAMES)
        .map(({ board, score, playedAt, details }) => ({ board, score, playedAt, details })),
    };
  }

  private bests(rules?: GameSummary): GameStatistics['bests'] {
    return (rules?.boards ?? []).flatMap(({ id }) => {
      const score = this.ranked(id)[0]?.entries[id];
      return score === undefined ? [] : [{ board: id, score, rank: 1 }];
    });
  }

  private plays(game: string): number {
    return Number(storedRecord(this.playsKey)[game]) || 0;
  }
}
