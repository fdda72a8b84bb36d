import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { keyed } from 'lit/directives/keyed.js';
import { GameElement } from '../internal/game-element.js';
import { litStep } from '../rules/sequence.js';
import { type SimonOptions, simonRules, type SimonState } from '../rules/simon/rules.js';
import { commentary } from './commentary.js';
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
import { SIMON_ENGLISH, type SimonPhrase } from './wording.js';

export { PairsSimonFeedbackEvent, PairsSimonScoresEvent, type SimonSettings };

/** A step's sound lasts a little less than the step, so that two of the same are heard as two. */
const SOUNDING_SHARE = 0.75;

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
 * @csspart mode - The note that gives the level, and says when a game is unranked.
 * @csspart button - Each button but the pads.
 * @csspart dialog - Each dialog.
 * @fires {PairsSimonScoresEvent} pairs-simon-scores - The high scores were opened: the time to fill the `scores` slot.
 * @fires {PairsSimonFeedbackEvent} pairs-simon-feedback - The player wrote a message. Answer with `respondWith(delivery)`.
 */
export class SimonGame extends GameElement<SimonState, SimonOptions, SimonPhrase, SimonSettings> {
  static override styles = [GameElement.styles, padStyles, simonGameStyles, dialogStyles];

  /** Offers the feedback dialog. The page must then answer `pairs-simon-feedback`. */
  @property({ type: Boolean }) feedback = false;

  /** Who is playing: this browser keeps each player's top five apart. */
  @property() player?: string;

  @state() private dialog?: DialogName;
  @state() private isThanking = false;

  protected readonly english = SIMON_ENGLISH;
  protected readonly rules = simonRules;
  protected readonly choices = CHOICES;
  protected readonly nextChange = nextSceneChange;

  private readonly choir = new Choir(this.sound, () => this.settings.sounds);
  private readonly feedbackForm = new FeedbackForm(this, this.say, () => this.thank());
  private scores?: TopScores;
  private isNewBest = false;

  private get topScores(): TopScores {
    // A known sequence has a list of its own, so that it cannot inflate the real one.
    const key = this.storageKey(`top:${JSON.stringify([this.player ?? '', this.seed ?? ''])}`);
    if (this.scores?.key !== key) this.scores = new TopScores(key);
    return this.scores;
  }

  protected nextOptions(): SimonOptions {
    return { level: this.settings.level };
  }

  protected override reset(): void {
    super.reset();
    if (this.dialog === 'over' || this.replaying) this.open(undefined);
  }

  protected override began({ level }: SimonState): void {
    this.announce(`${this.say('level', { level })}.`, this.say('watch'));
  }

  protected override elapsed(game: SimonState, since: number): void {
    const { sequence } = game;
    const pad = shownPad(game, this.time);
    if (pad !== undefined && litStep(sequence, this.time) !== litStep(sequence, since)) {
      this.choir.pad(pad, (sequence.stepMs * SOUNDING_SHARE) / 1000);
      this.announce(this.say(colourOf(pad)));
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
      this.isNewBest = this.topScores.add(game.points);
      this.open('over');
    }
  }

  private readonly newGame = (): void => {
    this.open(undefined);
    this.choir.warmUp();
    this.start();
  };

  private readonly pauseFromMenu = (): void => {
    this.open(undefined);
    this.pause();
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
    // In mid-game a sample would be taken for a step.
    if (this.state === 'playing') this.choir.warmUp();
    else this.choir.pad(2);
  };

  private button(phrase: SimonPhrase, action: () => void, variant = 'primary'): unknown {
    const leads = variant === 'primary' && !this.dialog;
    return html`<pairs-button exportparts="button" variant=${variant} ?data-focus=${leads} @click=${action}
      >${this.say(phrase)}</pairs-button
    >`;
  }

  private dialogView(dialog: DialogName): unknown {
    const { game, say } = this;
    const isPlaying = this.state === 'playing';
    const opener = (name: DialogName) => () => this.open(name);
    const actions = {
      restart: this.newGame,
      pause: isPlaying && this.pauseFromMenu,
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
    // A modal dialog silences the live region outside it, and the playback goes on.
    const pad = game && isPlaying ? shownPad(game, this.time) : undefined;
    return html`<pairs-dialog
      open
      class="${dialog}-dialog"
      exportparts="dialog, dialog-close: button"
      heading=${say(dialog)}
      .wording=${this.wording}
      @pairs-close=${this.onClose}
    >
      ${content[dialog]()}
      <p class="unseen" aria-live="polite">${pad === undefined ? nothing : say(colourOf(pad))}</p>
    </pairs-dialog>`;
  }

  private hub(): unknown {
    const { game, say } = this;
    if (this.state === 'paused') {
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
    const note = this.isThanking
      ? say('feedbackSent')
      : game && modeNote(game, this.ranked || replaying, say);
    return html`<div
        class="panel"
        part="panel"
        role="group"
        aria-label=${say('board')}
        tabindex="-1"
        ?data-focus=${this.state === 'playing' || this.starting}
        @keydown=${this.onKeyDown}
      >
        <div class="pads" ?hidden=${this.state === 'paused'}>
          ${pads(game, this.time, say, replaying ? undefined : this.press)}
        </div>
        <div class="hub" part="hub">${this.hub()}</div>
        ${note ? html`<p class="mode" part="mode">${note}</p>` : nothing}
        ${replaying ? nothing : menuButton(() => this.open('menu'), say)}
      </div>
      ${dialog ? keyed(dialog, this.dialogView(dialog)) : nothing}`;
  }
}
