import { arcade } from '#arcade';
import type { Receipt, Submission } from '../../server/protocol.js';
import type { ArcadeError } from './arcade/arcade.js';
import { find, setUnavailable } from './dom.js';
import type { FinishedGame } from './game-page.js';
import { reportUnsaved } from './submit-waiting.js';
import { keepWaiting, submitWaiting } from './waiting-scores.js';

type Action = 'submit' | 'register' | 'leaderboard';

interface Options {
  /** Submits a registered player's games without asking, even those with no points. */
  readonly automatic?: boolean;
  /** `isOnShow` is false when the player has moved on from that game's result. */
  readonly onSaved?: (receipt: Receipt, isOnShow: boolean) => void;
}

export const leaderboardUrl = (board: string): string =>
  arcade.url(`/leaderboard.php${board === 'pairs' ? '' : `?board=${board}`}`);

/** What a page offers when a game ends: the controls of `score-actions.njk`. */
export class ScoreActions {
  private readonly box = find('.score-actions');
  private readonly submitButton = find('[data-submit]', this.box);
  private finished?: FinishedGame;
  private sending?: FinishedGame;

  constructor(private readonly options: Options = {}) {
    this.submitButton.addEventListener('click', () => void this.submit());
  }

  offer(finished: FinishedGame): void {
    const { submission, outcome } = finished;
    const hasEntries = Object.keys(outcome.entries).length > 0;
    this.finished = finished;
    this.submitButton.textContent = 'Submit';
    if (!submission) return this.show('This game was unranked.');
    if (arcade.player) return this.options.automatic ? void this.submit() : this.show('', 'submit');
    if (!hasEntries) return this.show('Register to put your scores on the leaderboard.', 'register');
    this.offerRegistration(keepWaiting(submission));
  }

  private offerRegistration(isKept: boolean): void {
    // With no storage the score lives only in this tab, so the tab has to stay open.
    find<HTMLAnchorElement>('[data-register]', this.box).target = isKept ? '' : '_blank';
    if (isKept) this.show('Your score waits here until you register.', 'register');
    else this.show('Register in a new tab, then submit here.', 'register', 'submit');
  }

  private async submit(): Promise<void> {
    const { finished } = this;
    const submission = finished?.submission;
    if (!submission || this.sending === finished) return;
    this.sending = finished;
    keepWaiting(submission, arcade.player);
    this.show('Saving…', ...(this.submitButton.hidden ? [] : (['submit'] as const)));
    const answer = await submitWaiting(submission).catch((error: ArcadeError) => error);
    if (this.sending === finished) this.sending = undefined;
    // By now the next game may have ended, and the controls are its own.
    const isCurrent = this.finished === finished;
    const isOnShow = isCurrent && this.box.checkVisibility();
    if (answer instanceof Error) {
      if (isCurrent) this.showFailure(answer, submission);
      // The player has moved on, so the page has to tell them.
      if (!isOnShow) reportUnsaved(answer);
      return;
    }
    if (isCurrent) {
      find<HTMLAnchorElement>('[data-leaderboard]', this.box).href = leaderboardUrl(answer.board);
      this.show(answer.rank ? `Saved. You are ranked ${answer.rank}.` : 'Saved.', 'leaderboard');
    }
    this.options.onSaved?.(answer, isOnShow);
  }

  private showFailure({ code, message, isTemporary }: ArcadeError, submission: Submission): void {
    if (code === 'not-registered') return this.offerRegistration(keepWaiting(submission));
    this.submitButton.textContent = 'Try again';
    this.show(`Your score is not saved. ${message}`, ...(isTemporary ? (['submit'] as const) : []));
  }

  private show(message: string, ...actions: Action[]): void {
    const hadFocus = this.box.contains(document.activeElement);
    const status = find('[role=status]', this.box);
    status.textContent = message;
    for (const action of ['submit', 'register', 'leaderboard'] as const) {
      find(`[data-${action}]`, this.box).hidden = !actions.includes(action);
    }
    setUnavailable(this.submitButton, this.sending === this.finished);
    if (hadFocus)
      (
        this.box.querySelector<HTMLElement>(':is(a, button):not([hidden])') ?? this.box.parentElement
      )?.focus();
  }
}
