import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { mediaOf } from '../../../components/rules/deck.js';
import type { Profile } from '../../../components/rules/profile.js';
import { readChallenge } from '../../scripts/challenge/link.js';
import { askBeforeLeaving } from '../../scripts/play/leaving.js';
import { LinkedGame } from '../../scripts/play/linked-game.js';
import './challenge-result.js';
import type { ChallengeResult } from './challenge-result.js';
import { Timeline } from './timeline.js';
import { dare, say } from './words.js';

const GHOST_STEP_MS = 100;

interface Challenge {
  readonly theirs: Timeline;
  readonly from?: Profile;
}

/** Deals the game of the challenge in the address, and races the player against its ghost. */
@customElement('challenge-race')
export class ChallengeRace extends LinkedGame<Challenge> {
  /** Undefined until the player's game has begun. */
  @state() private mine?: Timeline;
  @query('challenge-result') private readonly result!: ChallengeResult;

  protected readonly linked = new Task(this, {
    task: () => this.readLink(),
    args: (): [] => [],
    onComplete: (challenge) => this.deal(challenge),
  });

  private timer?: number;

  private async readLink(): Promise<Challenge> {
    const challenge = await readChallenge(location.hash.slice(1));
    const valid = this.read(challenge?.recording);
    const theirs = valid && new Timeline(valid.rules, valid.recording);
    // The static build stores no pictures or sounds, and has no policy to stop a link from calling on a stranger's server.
    const hasStrayMedia = !arcade.online && mediaOf(valid?.recording.deck ?? []).length > 0;
    if (!theirs?.isOver || hasStrayMedia) throw new Error(say('damaged'));
    return { theirs, from: challenge?.from };
  }

  private deal({ theirs, from }: Challenge): void {
    const { game } = this;
    const { rules, recording, board, score } = theirs;
    const { seed, deck } = recording;
    // The seed makes it unranked. Practice would have other cards than the ghost's.
    Object.assign(game, { seed, deck, preset: recording, noPractice: true, inert: false });
    game.wording = {
      tagline: dare(board, score, from?.name),
      whyFixedDeal: say('whyUnranked'),
      // Clearing every level is not yet winning the race.
      won: say('allClear'),
    };
    game.addEventListener('pairs-state', ({ detail, round }) => {
      this.mine =
        detail === 'idle'
          ? undefined
          : new Timeline(rules, { ...recording, moves: round?.moves ?? [] }, score);
    });
    game.addEventListener('pairs-move', ({ detail }) => (this.mine = new Timeline(rules, detail, score)));
    game.addEventListener('pairs-over', ({ detail }) => {
      this.result.race = { mine: new Timeline(rules, detail, score), theirs, name: from?.name };
    });
    askBeforeLeaving(game);
    game.focus({ preventScroll: true });
  }

  protected override updated(): void {
    super.updated();
    clearTimeout(this.timer);
    if (this.game.state === 'playing')
      this.timer = window.setTimeout(() => this.requestUpdate(), GHOST_STEP_MS);
  }

  protected strip(challenge?: Challenge): unknown {
    const { mine } = this;
    const { name = say('friend'), avatar } = challenge?.from ?? {};
    const ghost =
      mine?.startedAt === undefined
        ? undefined
        : challenge?.theirs.progress(this.game.playTime - mine.startedAt);
    return html`<div class="box strip race">
      ${avatar ? html`<img src=${arcade.avatarUrl(avatar)} width="28" height="28" alt="" />` : nothing}
      <bdi id="challenger">${name}</bdi>
      <pairs-progress id="ghost" label=${name} .value=${ghost?.share ?? 0}></pairs-progress>
      <bdi>${say('you')}</bdi>
      <pairs-progress id="mine" label=${say('you')} .value=${mine?.progress().share ?? 0}></pairs-progress>
    </div>`;
  }
}
