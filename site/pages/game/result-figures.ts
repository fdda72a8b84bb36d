import type { Receipt } from '../../../components/protocol/arcade.js';
import { find } from '../../scripts/page/dom.js';
import type { FinishedGame } from '../../scripts/scores/finished-game.js';
import type { Standing } from '../../scripts/scores/standing.js';

export function standingOf(
  { outcome, boards, bests }: FinishedGame,
  receipt?: Receipt,
): Standing | undefined {
  const board = boards.find(({ id }) => id === outcome.board);
  return board && { board, score: outcome.score, best: bests[board.id], receipt };
}

/** The best and the rank on a result screen. If their script cannot be fetched, the status line says as much. */
export class ResultFigures {
  private latest?: Standing;

  constructor(private readonly box: HTMLElement) {}

  /** With nothing to show, it clears them and fetches the script for later. A held game's own praise is hidden. */
  show(standing?: Standing, isHeld = false): void {
    const [list, status] = [find('.standing', this.box), find('[role=status]', this.box)];
    this.latest = standing;
    if (!standing) list.replaceChildren();
    status.className = '';
    this.box.parentElement?.classList.toggle('held', isHeld);
    void import('../../scripts/scores/standing.js')
      .catch(() => undefined)
      .then((script) => {
        if (!script || !standing || standing !== this.latest) return;
        script.showStanding(list, standing);
        // With a rank the figures show all that the status says, so that is left for screen readers.
        if (standing.receipt) status.className = 'unseen';
      });
  }
}
