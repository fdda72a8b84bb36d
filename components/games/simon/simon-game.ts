import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { keyed } from 'lit/directives/keyed.js';
import { GameElement } from '../../kit/game-element.js';
import { litStep } from '../../rules/sequence.js';
import { type SimonOptions, simonRules, type SimonState } from '../../rules/simon/rules.js';
import { coloursToCome, commentary, isSaidAtOnce } from './commentary.js';
import { type DialogName, help, highScores, result } from './dialogs.js';
import { dialogStyles } from './dialogs.styles.js';
import { PairsSimonFeedbackEvent, PairsSimonScoresEvent } from './events.js';
import { FeedbackForm } from './feedback-form.js';
import { modeNote, readout } from './hub.js';
import { menu, menuButton } from './menu.js';
import { pads, pressByKey } from './pads.js';
import { padStyles } from './pads.styles.js';
import { cueAt, nextSceneChange, shownPad } from './scene.js';
import { CHOICES, settingsForm, type SimonSettings } from './settings.js';
import { simonGameStyles } from './simon-game.styles.js';
import { colourOf } from './singers.js';
import { Choir } from './sounds/choir.js';
import { TopScores } from './top-scores.js';
import { SIMON_ENGLISH, type SimonPhrase } from './phrases.js';

export { PairsSimonFeedbackEvent, PairsSimonScoresEvent, type SimonSettings };

/** A step's sound lasts a little less than the step, so that two of the same are heard as two. */
const SOUNDING_SHARE = 0.75;

const RESTART = { heading: 'restartQuestion', warning: 'restartWarning', yes: 'restart' } as const;

/**
 * The game of Simon: four pads light up in an order that grows, and the player repeats it.
 *
 * @tag simon-game
 * @slot actions - The page's own buttons and messages, shown in the game-over dialog.
 * @slot scores - A shared leaderboard, shown with the player's top five.
 * @csspart panel - The play area.
 * @csspart pad - Each of the four pads.
 * @csspart hub - The circle in the middle.
 * @csspart score - The points, in the circle and in the game-over dialog.
 * @csspart mode - The note that gives the level, and says why a game is unranked.
 * @csspart button - Each button but the pads.
 * @csspart dialog - Each dialog.
 * @fires {PairsSimonScoresEvent} pairs-simon-scores - The high scores were opened: the time to fill the `scores` slot.
 * @fires {PairsSimonFeedbackEvent} pairs-simon-feedback - The player wrote a message. Answer with `respondWith(delivery)`.
 */
export class SimonGame extends GameElement<SimonState, SimonOptions, SimonPhrase, SimonSettings> {
  static override styles = [GameElement.styles, padStyles, simonGameStyles, dialogStyles];

  /** Offers the feedback dialog. The page must then answer `pairs-simon-feedback`. */
  @property({ type: Boolean }) feedback = false;

  /** Who is playing, by name, for a page that gives no `player-id`: each name has its own top five. */
  @property() player?: string;

  @state() private dialog?: DialogName;
  @state() private isThanking = false;
  /** Paused only for a dialog. The board stays as it was, so that a step caught lit is still seen as one flash. */
  @state() private isWaiting = false;

  protected readonly english = SIMON_ENGLISH;
  protected readonly rules = simonRules;
  protected readonly choices = CHOICES;
  protected readonly nextChange = nextSceneChange;

  private readonly choir = new Choir(this.sound, () => this.settings.sounds);
  private readonly feedbackForm = new FeedbackForm(this, this.say, () => this.thank());
  private scores?: TopScores;
  private accountBest = 0;
  private isNewBest = false;

  private get isBoardHidden(): boolean {
    return this.state === 'paused' && !this.isWaiting;
  }

  private get topScores(): TopScores {
    const name = this.playerId ? '' : (this.player ?? '');
    // A known sequence has a list of its own, so that it cannot inflate the real one.
    const key = this.storageKey(`top:${JSON.stringify([name, this.seed ?? ''])}`);
    if (this.scores?.key !== key) this.scores = new TopScores(key);
    return this.scores;
  }

  /** Stops the clock and hides the board, also after any open dialog has closed. In a replay, holds the picture. */
  override pause(): void {
    this.isWaiting = false;
    super.pause();
  }

  protected nextOptions(): SimonOptions {
    return { level: this.settings.level };
  }

  protected override reset(): void {
    super.reset();
    this.isWaiting = false;
    if (this.dialog === 'over' || this.replaying) this.open(undefined);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { game, time } = this;
    if (!game || this.state !== 'playing') return;
    if (this.dialog) {
      this.isWaiting = true;
      super.pause();
    } else if (changed.get('state') === 'paused' && isSaidAtOnce(game) && cueAt(game, time) === 'watch') {
      // The key that paused the game also cut the speech short.
      this.announce(coloursToCome(game, time, this.say));
    }
  }

  protected override began({ level }: SimonState): void {
    this.accountBest = this.bests.simon ?? 0;
    this.announce(`${this.say('level', { level })}.`, this.say('watch'));
  }

  protected override elapsed(game: SimonState, since: number): void {
    const { sequence } = game;
    const pad = shownPad(game, this.time);
    if (pad !== undefined && litStep(sequence, this.time) !== litStep(sequence, since)) {
      this.choir.pad(pad, (sequence.stepMs * SOUNDING_SHARE) / 1000);
      if (!isSaidAtOnce(game)) this.announce(this.say(colourOf(pad)));
      else if (since < sequence.showAt) this.announce(coloursToCome(game, this.time, this.say));
    }
    if (cueAt(game, this.time) === 'turn' && cueAt(game, since) !== 'turn') this.announce(this.say('turn'));
  }

  protected override moved(game: SimonState, before: SimonState): void {
    const sentences = commentary(game, before, this.say);
    if (sentences.length) this.announce(...sentences);
    this.isThanking = false;
    if (game.echo) this.choir.pad(game.echo.pad);
    if (game.level > before.level) this.choir.fanfare();
    if (game.mistake && !game.isOver) this.choir.mistake();
    if (game.isOver && !this.replaying) {
      this.isNewBest = this.topScores.add(game.points) && game.points > this.accountBest;
      this.open('over');
    }
  }

  private readonly newGame = (): void => {
    this.open(undefined);
    this.choir.warmUp();
    this.start();
  };

  private readonly restart = (): void => {
    this.open(undefined);
    if (this.game?.points) this.askFirst(RESTART, this.newGame);
    else this.newGame();
  };

  private readonly pauseFromMenu = (): void => {
    this.pause();
    this.open(undefined);
  };

  private readonly press = (pad: number): void => {
    if (this.state === 'playing') this.move('press', pad);
    else if (this.state === 'idle' && !this.starting) this.choir.pad(pad);
  };

  private onKeyDown(event: KeyboardEvent): void {
    if (!this.replaying) pressByKey(event, this.press);
  }

  private open(dialog: DialogName | undefined): void {
    this.dialog = dialog;
    this.isThanking = false;
    if (dialog === 'scores') this.dispatchEvent(new PairsSimonScoresEvent());
    if (dialog || !this.isWaiting) return;
    this.isWaiting = false;
    this.resume();
  }

  private onClose(): void {
    if (this.dialog === 'over') this.reset();
    else this.open(undefined);
  }

  private thank(): void {
    if (this.dialog === 'feedback') this.open(undefined);
    this.isThanking = true;
    this.announce(this.say('feedbackSent'));
  }

  private readonly changeSettings = (changes: Partial<SimonSettings>): void => {
    this.choose(changes);
    if (!changes.sounds) return;
    this.sound.stop();
    this.choir.pad(2);
  };

  private button(phrase: SimonPhrase, action: () => void, variant = 'primary'): unknown {
    const leads = variant === 'primary' && !this.dialog;
    return html`<pairs-button exportparts="button" variant=${variant} ?data-focus=${leads} @click=${action}
      >${this.say(phrase)}</pairs-button
    >`;
  }

  private dialogView(dialog: DialogName): unknown {
    const { game, say } = this;
    const opener = (name: DialogName) => () => this.open(name);
    const actions = {
      restart: this.restart,
      pause: this.isWaiting && this.pauseFromMenu,
      settings: opener('settings'),
      scores: opener('scores'),
      help: opener('help'),
      feedback: this.feedback && opener('feedback'),
    };
    const content = {
      menu: () => menu(actions, say),
      settings: () => settingsForm(this.settings, say, this.changeSettings),
      scores: () => highScores(this.topScores.list(), say),
      help: () => help(say),
      feedback: () => this.feedbackForm.view(),
      over: () => game && result(game, this.isNewBest, say, this.button('playAgain', this.newGame)),
    };
    return html`<pairs-dialog
      open
      class="${dialog}-dialog"
      exportparts="dialog, dialog-close: button"
      heading=${say(dialog)}
      .wording=${this.wording}
      @pairs-close=${this.onClose}
    >
      ${content[dialog]()}
    </pairs-dialog>`;
  }

  private hub(): unknown {
    const { game, say } = this;
    if (this.isBoardHidden) {
      return html`<h2 class="cue">${say('paused')}</h2>
        ${this.button('resume', this.resume)}`;
    }
    if (game) return readout(game, this.time, say);
    if (this.starting || this.replaying) return html`<h2 class="cue">${say('ready')}</h2>`;
    return html`<h2 class="title">${say('title')}</h2>
      ${this.button('play', this.newGame)} ${this.button('help', () => this.open('help'), 'secondary')}`;
  }

  protected stage(): unknown {
    const { game, say, replaying, dialog } = this;
    const note = this.isThanking ? say('feedbackSent') : game && modeNote(game, this.unrankedNote, say);
    // In a toolbar, screen readers pass the pads' keys on.
    return html`<div
        class="panel"
        part="panel"
        role="toolbar"
        aria-label=${say('board')}
        tabindex="-1"
        ?data-focus=${this.state === 'playing' || this.starting}
        @keydown=${this.onKeyDown}
      >
        <div class="pads" ?hidden=${this.isBoardHidden}>
          ${pads(game, this.time, say, replaying ? undefined : this.press)}
        </div>
        <div class="hub" part="hub">${this.hub()}</div>
        ${note ? html`<p class="mode" part="mode">${note}</p>` : nothing}
        ${replaying ? nothing : menuButton(() => this.open('menu'), say)}
      </div>
      ${dialog ? keyed(dialog, this.dialogView(dialog)) : nothing}`;
  }
}
