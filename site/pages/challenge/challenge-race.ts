import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { queryOf } from '../../../components/client/request.js';
import { type Deck, mediaOf } from '../../../components/rules/deck.js';
import type { GameElement } from '../../../components/kit/index.js';
import type { Profile } from '../../../components/rules/profile.js';
import { digestOf } from '../../../components/rules/decks/digest.js';
import { type DeckReference, readChallenge } from '../../scripts/challenge/link.js';
import { storedDeck as fetchDeck } from '../../scripts/decks/stored-decks.js';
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
  readonly storedDeck?: DeckReference;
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
    const { from, recording, storedDeck } = challenge ?? {};
    const valid = this.read({ ...recording, ...(storedDeck && { deck: await this.cardsOf(storedDeck) }) });
    const theirs = valid && new Timeline(valid.rules, valid.recording);
    // The static build stores no pictures or sounds, and has no policy to stop a link from calling on a stranger's server.
    const hasStrayMedia = !arcade.online && mediaOf(valid?.recording.deck ?? []).length > 0;
    if (!theirs?.isOver || hasStrayMedia) throw new Error(say('damaged'));
    return { theirs, from, storedDeck };
  }

  /** Other cards would make another game than the ghost's, so a deck that has been corrected is offered on its own. */
  private async cardsOf({ id, digest }: DeckReference): Promise<Deck> {
    if (!arcade.online) throw new Error(say('damaged'));
    const { deck } = await fetchDeck(id, digest);
    if (digestOf(deck) === digest) return deck;
    const game = (this.game.constructor as typeof GameElement).game.versions[0]?.game;
    this.playUrl = `/decks/play/?${queryOf({ deck: id, game })}`;
    this.playLabel = say('playDeck');
    throw new Error(say('deckChanged'));
  }

  private deal({ theirs, from, storedDeck }: Challenge): void {
    const { game } = this;
    this.result.storedDeck = storedDeck;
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
