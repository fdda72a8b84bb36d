import { arcade } from '#arcade';
import { customElement } from 'lit/decorators/custom-element.js';
import { query } from 'lit/decorators/query.js';
import { Poller } from '../../../../components/client/poller.js';
import type { ArcadeError } from '../../../../components/client/request.js';
import type { CrashGame } from '../../../../components/games/crash/crash-game.js';
import { WRONG_PLAYER } from '../../../scripts/arcade/arcade.js';
import { clearNotice, showNotice } from '../../../scripts/page/notice.js';
import { PageElement } from '../../../scripts/page/page-element.js';
import { outbox } from '../../../scripts/scores/outbox.js';
import { isOffline, onConnection } from '../connection.js';
import { say } from './say.js';

/** Keeps the figures on the console inside it up to date for a player. A guest's are the ones that the console keeps. */
@customElement('crash-figures')
export class CrashFigures extends PageElement {
  @query('crash-game') private readonly game!: CrashGame;

  private readonly poller = new Poller(() => this.load());

  override connectedCallback(): void {
    super.connectedCallback();
    if (!arcade.player) return;
    this.game.figures = null;
    this.poller.start();
    // Offline, the console shows and keeps the player's figures on this device, as it does a guest's.
    onConnection(() => {
      this.game.figures = isOffline ? undefined : null;
      if (isOffline) clearNotice('figures');
      else this.poller.soon(0);
    });
    // A game counts as played once it has its round.
    let wasStarting = false;
    this.game.addEventListener('pairs-state', ({ detail }) => {
      if (wasStarting) this.poller.soon(0);
      wasStarting = detail === 'starting';
    });
    outbox.subscribe(({ status }) => status === 'delivered' && this.poller.soon(0));
  }

  private async load(): Promise<undefined> {
    try {
      const mine = (await arcade.statistics()).find(({ game }) => game === 'crash');
      if (mine)
        this.game.figures = {
          highScore: mine.bests[0]?.score ?? 0,
          played: mine.played,
          average: mine.average,
        };
      clearNotice('figures');
    } catch (error) {
      const { code, message } = error as ArcadeError;
      if (code === WRONG_PLAYER) return;
      if (this.game.figures === null && !this.poller.hasFailed) this.reportFailure(message);
      throw error;
    }
  }

  private reportFailure(reason: string): void {
    const retry = (): void => {
      this.reportFailure(reason);
      this.poller.soon(0);
    };
    showNotice('figures', say('noFigures', { reason }), { label: say('retry'), run: retry });
  }
}
