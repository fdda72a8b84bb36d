import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators/custom-element.js';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Delivery } from '../../../components/client/outbox.js';
import type { WaitingGame } from '../../../components/client/waiting-games.js';
import type { GameElement, PairsOverEvent, Round } from '../../../components/kit/index.js';
import type { Outcome } from '../../../components/rules/game.js';
import type { Submission } from '../../../components/protocol/arcade.js';
import { pickVersion } from '../../../components/rules/recording.js';
import { WRONG_PLAYER } from '../../scripts/arcade/arcade.js';
import { DelayedStatus } from '../../scripts/page/delayed-status.js';
import { PageElement } from '../../scripts/page/page-element.js';
import '../../scripts/play/game-extras.js';
import { checkSession, onSession } from '../../scripts/players/session.js';
import { CurrentRanks } from '../../scripts/scores/current-ranks.js';
import { leaderboardUrl } from '../../scripts/scores/leaderboard-url.js';
import { isWorthOffering, showOffers, withdrawBeaten } from '../../scripts/scores/offers.js';
import { holderOf, isOnShow, outbox, sendGuestGamesAs, setRoundOnShow } from '../../scripts/scores/outbox.js';
import { say as sayOfReceipt } from '../../scripts/scores/receipt-wording.js';
import { passToLeaderboard } from '../../scripts/scores/saved-game.js';
import { say } from '../../scripts/scores/say.js';
import { noteRank, standingFigures } from '../../scripts/scores/standing.js';
import { hasEntries, type Result, type Verdict, verdictOn } from './result.js';

/** What the page says and offers when a game ends. It goes in the game's `actions` slot. */
@customElement('score-actions')
export class ScoreActions extends PageElement {
  /** Waits for a player to press Submit, and then goes on to the leaderboard. Otherwise games go in by themselves. */
  @property({ type: Boolean }) asks = false;
  /** Offers to challenge a friend. */
  @property({ type: Boolean }) challenge = false;

  @state() private result?: Result;

  private readonly status = new DelayedStatus(this);
  private readonly ranks = new CurrentRanks(this);
  private hadFocus = false;

  override connectedCallback(): void {
    super.connectedCallback();
    outbox.subscribe((delivery) => this.follow(delivery));
    // Another page may have dealt with the game.
    onSession(() => this.requestUpdate());
    addEventListener('storage', () => this.requestUpdate());
  }

  /** What to keep of a ranked game. Even one with no points is sent, since it counts among the games played. */
  prepare(
    submission: Submission,
    { outcome, round }: { readonly outcome: Outcome; readonly round: Round },
  ): WaitingGame | undefined {
    if (!this.asks || !arcade.player || !hasEntries(outcome)) return submission;
    const { score, entries } = outcome;
    return isWorthOffering(outcome, round) ? { ...submission, offer: { score, entries } } : undefined;
  }

  show(game: GameElement, { detail: recording, outcome, round, ranked, reason }: PairsOverEvent): void {
    const { boards } = pickVersion((game.constructor as typeof GameElement).game.versions, recording.rules);
    const board = boards.find(({ id }) => id === outcome.board);
    const submission = ranked && round.id ? { round: round.id, moves: recording.moves } : undefined;
    this.result = {
      recording,
      outcome,
      reason,
      submission,
      standing: board && { board, score: outcome.score, best: game.bests[board.id] },
      wasKept: Boolean(submission && holderOf(submission.round)),
    };
    this.ranks.follow();
    this.status.delay();
    setRoundOnShow(submission?.round);
    showOffers();
  }

  /** The player has gone on, so from now on the page's notices speak for that game. */
  leaveResult(): void {
    this.ranks.follow();
    setRoundOnShow();
    showOffers();
  }

  private follow(delivery: Delivery): void {
    const { result } = this;
    if (delivery.game.round !== result?.submission?.round) return;
    this.requestUpdate();
    if (delivery.status === 'waiting' && delivery.error.code === WRONG_PLAYER) result.hasWaited = true;
    if (delivery.status !== 'delivered') return;
    const { receipt, game } = delivery;
    const { recording, outcome, standing, hasWaited } = result;
    noteRank(receipt);
    if (!receipt.held) withdrawBeaten(outcome.entries);
    if (!isOnShow(game.round)) return;
    this.ranks.follow(receipt);
    if (!this.asks || !arcade.player || hasWaited || !standing || !hasEntries(outcome)) return;
    passToLeaderboard({ recording, standing: { ...standing, receipt } });
    location.assign(leaderboardUrl(outcome.board));
  }

  private async submit(result: Result, { submit, isSending }: Verdict): Promise<void> {
    if (isSending || !result.submission) return;
    // A guest whose browser stores nothing has registered in another tab.
    if (!arcade.player) sendGuestGamesAs((await checkSession())?.player?.id);
    result.pressed = submit;
    outbox.add(result.submission);
  }

  protected override willUpdate(): void {
    this.hadFocus = this.matches(':focus-within');
  }

  protected override updated(): void {
    if (this.hadFocus && !this.matches(':focus-within'))
      (this.querySelector<HTMLElement>('a, button') ?? this.parentElement)?.focus();
    // The styles then hide the game's own praise.
    this.parentElement?.classList.toggle('held', Boolean(this.ranks.receipt?.held));
  }

  protected override render(): unknown {
    const { result } = this;
    const verdict = result ? verdictOn(result, this.ranks.receipt) : { message: '' };
    const { message, standing } = verdict;
    // With a rank the figures show all that the status says, so that is left for screen readers.
    return html`${standing ? standingFigures(standing) : nothing}
    ${this.status.render(message, standing?.receipt?.rank ? 'unseen' : undefined)}
    ${result && this.controls(result, verdict)}
    ${this.challenge ? html`<game-extras class="extras" .recording=${result?.recording}></game-extras>` : nothing}`;
  }

  private controls(result: Result, verdict: Verdict): TemplateResult {
    const { submit, isSending = false, offersRegistration, offersBoard } = verdict;
    const submitButton = html`<button
      class="button primary"
      data-submit
      aria-disabled=${isSending}
      @click=${() => this.submit(result, verdict)}
    >
      ${submit}
    </button>`;
    const registerLink = html`<a
      class="button primary"
      data-register
      href=${arcade.url('/registration.php')}
      target=${submit ? '_blank' : nothing}
      >${say(hasEntries(result.outcome) ? 'registerToKeep' : 'register')}</a
    >`;
    const boardLink = html`<a class="button primary" href=${leaderboardUrl(result.outcome.board)}
      >${sayOfReceipt('seeBoard')}</a
    >`;
    return html`${submit ? submitButton : nothing} ${offersRegistration ? registerLink : nothing}
    ${offersBoard ? boardLink : nothing}`;
  }
}
