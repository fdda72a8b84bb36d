import { arcade } from '#arcade';
import type { CrashGame } from '../../../../components/games/crash/crash-game.js';
import { LatestRequest } from '../../page/latest-request.js';

/** Keeps the console's figures and top five up to date. */
export class Standings {
  private readonly figuresRequest = new LatestRequest();
  private readonly leadersRequest = new LatestRequest();

  constructor(private readonly game: CrashGame) {
    game.leaders = 'loading';
    // A guest's figures are the ones that the element keeps.
    if (arcade.player) game.figures = null;
  }

  refresh(): void {
    void this.refreshFigures();
    void this.refreshLeaders();
  }

  async refreshFigures(): Promise<void> {
    if (!arcade.player) return;
    const all = await this.figuresRequest.answer(arcade.statistics().catch(() => undefined));
    const mine = all?.find(({ game }) => game === 'crash');
    if (!mine) return;
    this.game.figures = { highScore: mine.bests[0]?.score ?? 0, played: mine.played, average: mine.average };
  }

  async refreshLeaders(): Promise<void> {
    const request = arcade.leaderboard({ board: 'crash', limit: 5 }).then(
      ({ rows }) => rows,
      () => 'unavailable' as const,
    );
    const leaders = await this.leadersRequest.answer(request);
    if (leaders) this.game.leaders = leaders;
  }
}
