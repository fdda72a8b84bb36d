import { arcade } from '#arcade';
import type { CrashGame } from '../../../components/crash-game/crash-game.js';

/** Keeps the console's figures and top five up to date. Of answers that cross, the last one asked for counts. */
export class Standings {
  private figuresRequest?: Promise<unknown>;
  private leadersRequest?: Promise<unknown>;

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
    const request = (this.figuresRequest = arcade.statistics().catch(() => undefined));
    const mine = (await request)?.find(({ game }) => game === 'crash');
    if (!mine || request !== this.figuresRequest) return;
    this.game.figures = { highScore: mine.bests[0]?.score ?? 0, played: mine.played, average: mine.average };
  }

  async refreshLeaders(): Promise<void> {
    const query = { board: 'crash', limit: 5 };
    const request = (this.leadersRequest = arcade.leaderboard(query).catch(() => undefined));
    const board = await request;
    if (request === this.leadersRequest) this.game.leaders = board?.rows ?? 'unavailable';
  }
}
