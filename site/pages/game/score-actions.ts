import { arcade } from '#arcade';
import { GUEST, type SignedIn } from '../../../components/rules/profile.js';
import type { Receipt, Submission } from '../../../components/protocol/arcade.js';
import { type ArcadeError, WRONG_PLAYER } from '../../scripts/arcade/arcade.js';
import { find, setUnavailable } from '../../scripts/page/dom.js';
import type { FinishedGame } from '../../scripts/scores/finished-game.js';
import { HeldStatus } from '../../scripts/page/held-status.js';
import { checkIn, onCheckIn } from '../../scripts/players/presence.js';
import { beatsABest, showOffersBeside, withdrawBeaten } from '../../scripts/scores/offers.js';
import { leaderboardUrl } from '../../scripts/scores/leaderboard-url.js';
import { loadWording } from '../../scripts/scores/load-wording.js';
import { ResultFigures, standingOf } from './result-figures.js';
import { say } from '../../scripts/scores/say.js';
import type { Standing } from '../../scripts/scores/standing.js';
import { reportUnsaved, WAITING_SAVED } from '../../scripts/scores/submit-waiting.js';
import {
  keepWaiting,
  submitWaiting,
  type WaitingScore,
  waitsFor,
} from '../../scripts/scores/waiting-scores.js';

const ACTIONS = ['submit', 'register', 'leaderboard'] as const;

export interface ScoreOptions {
  /** Waits for a registered player to press Submit. Otherwise their games go in by themselves. */
  readonly asks?: boolean;
  /** `message` is given only while that game's result is still on show. */
  readonly onSaved?: (finished: FinishedGame, message?: string, standing?: Standing) => void;
}

const hasEntries = ({ outcome }: FinishedGame): boolean => Object.keys(outcome.entries).length > 0;

async function describe(receipt: Receipt, finished: FinishedGame): Promise<string> {
  if (!hasEntries(finished)) return say('noPoints');
  return (
    (await loadWording())?.describeReceipt(receipt, finished) ?? receipt.held?.message ?? say('submitted')
  );
}

/** What a page offers when a game ends: the controls of `score-actions.njk`. */
export class ScoreActions {
  private readonly box = find('.score-actions');
  private readonly submitButton = find('[data-submit]', this.box);
  private readonly status = new HeldStatus(find('[role=status]', this.box));
  private readonly figures = new ResultFigures(this.box);
  private finished?: FinishedGame;
  private sending?: FinishedGame;
  /** That game, while this browser is keeping it and the page has no receipt. */
  private kept?: WaitingScore;

  constructor(private readonly options: ScoreOptions = {}) {
    this.box.classList.toggle('asks', Boolean(options.asks));
    this.submitButton.addEventListener('click', () => void (arcade.player ? this.submit() : checkIn()));
    this.box.parentElement?.addEventListener('pairs-start', () => showOffersBeside());
    onCheckIn(({ player }) => this.catchUp(player));
    addEventListener('storage', this.noticeIfSettled);
    document.addEventListener(WAITING_SAVED, this.noticeIfSettled);
  }

  offer(finished: FinishedGame): void {
    const { submission, outcome, bests, reason } = finished;
    this.finished = finished;
    this.kept = undefined;
    this.submitButton.textContent = say('submit');
    this.status.hold();
    this.figures.show();
    if (!submission) return this.show(say('unranked', { reason: reason ?? say('noRound') }));
    if (!arcade.player) return this.offerRegistration(finished, submission);
    if (!this.options.asks || !hasEntries(finished)) return void this.submit();
    const { score, entries } = outcome;
    if (beatsABest(entries, bests)) this.keep({ ...submission, offer: { score, entries } });
    showOffersBeside(submission.round);
    this.show('', 'submit');
    this.figures.show(standingOf(finished));
  }

  private keep(waiting: WaitingScore): boolean {
    this.kept = keepWaiting(waiting) ? waiting : undefined;
    return Boolean(this.kept);
  }

  private offerRegistration(finished: FinishedGame, submission: Submission): void {
    // Even a game with no points is kept, since it counts among the games played.
    const isAtRisk = !this.keep(submission) && hasEntries(finished);
    const link = find<HTMLAnchorElement>('[data-register]', this.box);
    link.textContent = say(hasEntries(finished) ? 'registerToKeep' : 'register');
    // With no storage the score lives only in this tab, so the tab has to stay open.
    link.target = isAtRisk ? '_blank' : '';
    if (isAtRisk) this.show(say('newTab'), 'register', 'submit');
    else this.show(say(hasEntries(finished) ? 'waits' : 'noPoints'), 'register');
    if (document.body.hasAttribute('data-stale')) void checkIn();
  }

  /** The game may have been dealt with on another page, or by a notice on this one. */
  private readonly noticeIfSettled = (): void => {
    const { finished, kept } = this;
    if (!finished || !kept || this.sending === finished || waitsFor(kept.round)) return;
    this.finished = undefined;
    const fate = kept.offer ? 'settled' : 'submitted';
    this.showBoardLink(finished, say(hasEntries(finished) ? fate : 'noPoints'));
  };

  /** The guest may have become a player on another page. */
  private catchUp(player: SignedIn | null): void {
    this.noticeIfSettled();
    const holder = this.kept ? waitsFor(this.kept.round) : GUEST;
    if (!arcade.player && player && [GUEST, player.id].includes(holder)) void this.submit(player.id);
  }

  /** A guest's page names the player that the guest has become. */
  private async submit(playerId?: string): Promise<void> {
    const { finished } = this;
    const submission = finished?.submission;
    if (!submission || this.sending === finished) return;
    this.sending = finished;
    if (!playerId) this.keep(submission);
    const saving = say(hasEntries(finished) ? 'saving' : 'noPoints');
    this.show(saving, ...(this.submitButton.hidden || !hasEntries(finished) ? [] : (['submit'] as const)));
    const answer = await submitWaiting(submission, playerId).catch((error: ArcadeError) => error);
    const message = answer instanceof Error ? '' : await describe(answer, finished);
    if (this.sending === finished) this.sending = undefined;
    // By now the next game may have ended, and the controls are its own.
    const isCurrent = this.finished === finished;
    const isOnShow = isCurrent && this.box.getClientRects().length > 0;
    if (!(answer instanceof Error)) return this.acknowledge(finished, answer, message, isOnShow && !playerId);
    if (isCurrent) this.showFailure(answer);
    // The player has moved on, so the page has to tell them.
    if (!isOnShow) reportUnsaved(answer);
  }

  private acknowledge(finished: FinishedGame, receipt: Receipt, message: string, isOnShow: boolean): void {
    const { rank, held } = receipt;
    // A guest's page does not know the bests of the player that the guest has become.
    const standing = arcade.player && rank ? standingOf(finished, receipt) : undefined;
    if (this.finished === finished) {
      this.finished = undefined;
      this.showBoardLink(finished, message);
      this.figures.show(standing, Boolean(held));
    }
    if (!held) withdrawBeaten(finished.outcome.entries);
    this.options.onSaved?.(finished, isOnShow && hasEntries(finished) ? message : undefined, standing);
  }

  private showBoardLink({ outcome }: FinishedGame, message: string): void {
    find<HTMLAnchorElement>('[data-leaderboard]', this.box).href = leaderboardUrl(outcome.board);
    this.show(message, 'leaderboard');
  }

  private showFailure({ code, message, isTemporary }: ArcadeError): void {
    const isAway = code === WRONG_PLAYER;
    const name = arcade.player?.name;
    this.figures.show();
    this.submitButton.textContent = say('retry');
    if (!isTemporary && !isAway) this.finished = undefined;
    if (isAway && name && this.kept) this.show(say('waitsFor', { name }));
    else if (isAway && name) this.show(say('logIn', { name }), 'submit');
    else this.show(say('notSaved', { reason: message }), ...(this.finished ? (['submit'] as const) : []));
  }

  private show(message: string, ...actions: (typeof ACTIONS)[number][]): void {
    const hadFocus = this.box.contains(document.activeElement);
    this.status.show(message);
    for (const action of ACTIONS) find(`[data-${action}]`, this.box).hidden = !actions.includes(action);
    setUnavailable(this.submitButton, Boolean(this.sending) && this.sending === this.finished);
    if (hadFocus)
      (
        this.box.querySelector<HTMLElement>(':is(a, button):not([hidden])') ?? this.box.parentElement
      )?.focus();
  }
}
