import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { keyed } from 'lit/directives/keyed.js';
import { GameElement } from '../../kit/game-element.js';
import { HELP, PAUSE, SOUND_OFF, SOUND_ON } from '../../elements/core/icons.js';
import type { NextChange } from '../../kit/play.js';
import type { PairsPickEvent } from '../../elements/pairs-card-grid/pairs-card-grid.js';
import type { Move } from '../../rules/game.js';
import {
  type Difficulty,
  FACES,
  isDifficulty,
  type MatchUpOptions,
  matchUpRules,
  type MatchUpState,
} from '../../rules/match-up/rules.js';
import { isCleared, turnBackTime } from '../../rules/matching.js';
import { button, iconButton } from './buttons.js';
import { caption, cards, nextDeparture } from './cards.js';
import { commentary } from './commentary.js';
import { counters, nextSecond, progress } from './counters.js';
import { Deck, PICTURE_PATIENCE_MS } from './deck.js';
import { dialogStyles } from './dialogs.styles.js';
import { Dialogs } from './dialogs.js';
import { matchUpGameStyles } from './match-up-game.styles.js';
import { creaturesOf, messageScreen, titleScreen } from './screens.js';
import { screenStyles } from './screens.styles.js';
import { MATCH_UP_ENGLISH, type MatchUpPhrase, type Words } from './phrases.js';

export { type MatchUpLeader, PairsMatchUpLeaderboardEvent } from './leaderboard-event.js';

/**
 * The game of Match-up: find the pairs of pixel creatures as fast as you can, on a grid of one of three sizes.
 *
 * @tag match-up-game
 * @slot actions - The page's own buttons and messages, shown in the closing dialog.
 * @csspart panel - The blue panel.
 * @csspart screen - The menu, and the loading, pause and closing screens.
 * @csspart counters - The timer and the pairs found.
 * @csspart card - Each card's button.
 * @csspart card-front - Each card's face side.
 * @csspart card-back - Each card's back.
 * @csspart mode - The note that a game is unranked, and why.
 * @csspart button - Each button.
 * @csspart dialog - Each dialog.
 * @csspart scores - Each table of times.
 * @fires {PairsMatchUpLeaderboardEvent} pairs-match-up-leaderboard - The leaderboard wants a shared board. Answer with `respondWith(rows)`.
 */
export class MatchUpGame extends GameElement<MatchUpState, MatchUpOptions, MatchUpPhrase> {
  static override styles = [GameElement.styles, matchUpGameStyles, screenStyles, dialogStyles];

  /**
   * The difficulty until the player picks another. With a `seed` as well, Play goes straight to that deal.
   * @type {'easy' | 'medium' | 'hard'}
   */
  @property() difficulty?: Difficulty;

  /** The address of pictures to use in place of the creatures, with `{id}` for a number from 1 to 28. */
  @property() sprites?: string;

  /** The registered player's name. Without one, the player is a guest, who can join this browser's ranked list. */
  @property() player?: string;

  @state() private picked?: Difficulty;

  protected readonly english = MATCH_UP_ENGLISH;
  protected readonly rules = matchUpRules;
  protected readonly choices = { muted: [false, true] };

  private deck = new Deck();
  private readonly dialogs = new Dialogs(this, {
    storageKey: (name) => this.storageKey(name),
    difficulty: () => this.nextOptions().difficulty,
    play: (difficulty) => {
      this.picked = difficulty;
      this.start();
    },
    quit: () => this.reset(),
  });

  private get words(): Words {
    return { say: this.say, wording: this.wording };
  }

  protected override problem(): string | undefined {
    if (this.difficulty && !isDifficulty(this.difficulty))
      return 'The difficulty must be easy, medium or hard.';
    if (this.sprites && !this.sprites.includes('{id}'))
      return 'The address of the sprites must contain {id}.';
    return super.problem();
  }

  protected nextOptions(): MatchUpOptions {
    const fixed = this.seed && this.difficulty;
    return { difficulty: fixed || this.picked || this.difficulty || 'easy' };
  }

  protected nextChange(game: MatchUpState, time: number): NextChange {
    if (this.deck.status === 'loading' && time < PICTURE_PATIENCE_MS) return PICTURE_PATIENCE_MS;
    const changes = [nextSecond(game, time), turnBackTime(game.table, time), nextDeparture(game, time)];
    return Math.min(...changes.map((due) => due ?? Infinity));
  }

  protected override began(game: MatchUpState): void {
    const introduce = (): void => {
      const apology = this.deck.status === 'failed' ? this.say('picturesFailed') : '';
      this.announce(apology, this.say('begins', progress(game)));
    };
    if (!this.sprites) return introduce();
    this.deck = new Deck(introduce);
    this.deck.load(this.sprites, FACES[game.difficulty]);
    this.announce(this.say('loadingPictures'));
  }

  protected override elapsed(): void {
    if (this.time >= PICTURE_PATIENCE_MS) this.deck.giveUp();
  }

  protected override moved(game: MatchUpState, _before: MatchUpState, { value: card = 0 }: Move): void {
    const { description } = this.deck.face(game.table.cards[card] ?? 0, this.say);
    const { sentence, notes } = commentary(game, `${description}.`, this.say);
    this.announce(sentence);
    this.sound.play(notes);
    if (isCleared(game.table) && !this.replaying) this.dialogs.finish(game);
  }

  protected override reset(): void {
    super.reset();
    this.deck.dispose();
    this.deck = new Deck();
    this.dialogs.reset();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('difficulty')) this.picked = undefined;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    // The focus rests on an inert card once its pair is found.
    if (this.shadowRoot?.activeElement?.matches('[inert]')) this.focus({ preventScroll: true });
  }

  /** Drops the game under way, asking first once a card has been turned. */
  private giveUp(way: 'quit' | 'restart'): void {
    const action = (): void => (way === 'quit' ? this.reset() : this.start());
    if (this.game?.startedAt === undefined || this.state === 'over') return action();
    this.askFirst(
      { heading: way === 'quit' ? 'askQuit' : 'askRestart', warning: 'gameLost', yes: way },
      action,
    );
  }

  private menu(): unknown {
    const { dialogs, say } = this;
    const play = (): void => (this.seed && this.difficulty ? this.start() : dialogs.open('play'));
    return (['play', 'help', 'leaderboard'] as const).map((name) =>
      button(say(name), name === 'play' ? play : () => dialogs.open(name), {
        primary: name === 'play',
        leads: name === dialogs.lastOpened,
      }),
    );
  }

  private grid(game: MatchUpState): unknown {
    const pick = ({ detail: { index }, target }: PairsPickEvent): void => {
      // Not every click brings the focus, and the grid's tab stop must move on when this card leaves.
      ((target as Element).children[index] as HTMLElement).focus({ preventScroll: true });
      if (this.state === 'playing') this.move('flip', index);
    };
    return keyed(
      game.table.cards,
      html`<pairs-card-grid
        class=${game.difficulty}
        label=${this.say('cards')}
        ?hidden=${this.state === 'paused'}
        ?data-focus=${this.state === 'playing'}
        @pairs-pick=${pick}
        >${cards(game, this.time, this.deck, this.words)}</pairs-card-grid
      >`,
    );
  }

  /** What shows in place of the cards. */
  private screen(game: MatchUpState): unknown {
    const { say } = this;
    const lead = { primary: true, leads: true };
    if (this.state === 'paused') {
      const buttons = [
        button(say('resume'), this.resume, lead),
        button(say('restart'), () => this.giveUp('restart')),
      ];
      return messageScreen(say('paused'), ['owl'], ...buttons);
    }
    if (this.state === 'over') {
      const buttons = [
        button(say('playAgain'), this.start, lead),
        button(say('result'), () => this.dialogs.open('cleared')),
      ];
      return messageScreen(say('cleared'), creaturesOf(game.difficulty), ...(this.replaying ? [] : buttons));
    }
    return this.deck.status === 'loading' ? messageScreen(say('loadingPictures'), ['snail']) : nothing;
  }

  private tools(): unknown {
    const { say, game } = this;
    const { muted } = this.settings;
    const showHelp = (): void => {
      this.pause();
      this.dialogs.open('help');
    };
    return html`<div class="actions tools">
      ${this.state === 'playing' ? iconButton(say('pause'), PAUSE, this.pause) : nothing}
      ${game ? iconButton(say('help'), HELP, showHelp) : nothing}
      ${iconButton(say(muted ? 'unmute' : 'mute'), muted ? SOUND_OFF : SOUND_ON, () => this.choose({ muted: !muted }))}
      ${game ? button(say(this.state === 'over' ? 'menu' : 'quit'), () => this.giveUp('quit')) : nothing}
    </div>`;
  }

  private table(game: MatchUpState): unknown {
    const { say, deck, unrankedNote } = this;
    const hasCards = this.state !== 'over' && deck.status !== 'loading';
    const hasCaption =
      hasCards && this.state === 'playing' && !(this.replaying && game.startedAt === undefined);
    return html`${counters(game, this.time, say)}
      <div class="table">${hasCards ? this.grid(game) : nothing}${this.screen(game)}</div>
      <div class="caption ${unrankedNote && 'noted'}">
        ${unrankedNote ? html`<p class="mode" part="mode">${unrankedNote}</p>` : nothing}
        <p>${hasCaption ? caption(game, this.time, deck, this.words) : ''}</p>
      </div>`;
  }

  protected stage(): unknown {
    const { game, say, replaying } = this;
    const idle = (): unknown =>
      this.starting || replaying ? messageScreen(say('dealing'), ['snail']) : titleScreen(say, this.menu());
    // The dialog comes first, so that while one is open the focus goes to it.
    return html`${replaying ? nothing : this.dialogs.view(this.words)}
      <div class="panel ${game ? 'in-game' : ''}" part="panel">
        ${game ? this.table(game) : idle()} ${replaying ? nothing : this.tools()}
      </div>`;
  }
}
