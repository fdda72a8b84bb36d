import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators/custom-element.js';
import { property } from 'lit/decorators/property.js';
import type { Recording } from '../../../components/rules/game.js';
import type { DeckReference } from '../challenge/link.js';
import { shareChallenge } from '../challenge/share.js';
import { Action } from '../page/action.js';
import { PageElement } from '../page/page-element.js';
import { say } from './say.js';

/** How to show a review, for the games that have one on this page. A game's own script adds itself. */
export const reviews = new Map<string, (recording: Recording) => Promise<unknown>>();

/** What can be done with a game that has ended: challenge a friend, and perhaps review it. */
@customElement('game-extras')
export class GameExtras extends PageElement {
  @property({ attribute: false }) recording?: Recording;
  /** Makes a challenge's link short. */
  @property({ attribute: false }) storedDeck?: DeckReference;

  private readonly opening = new Action();

  protected override render(): unknown {
    const { recording } = this;
    if (!recording) return nothing;
    const button = (text: string, open: (recording: Recording) => unknown): unknown =>
      html`<button class="button quiet" @click=${() => this.opening.run(() => open(recording))}>
        ${text}
      </button>`;
    // A game with a deck has a review of its own.
    const review = !recording.deck && reviews.get(recording.game);
    return [
      review ? button(say('review'), review) : nothing,
      button(say('challenge'), () => shareChallenge(recording, this.storedDeck)),
    ];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-extras': GameExtras;
  }
}
