import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import {
  button,
  type Change,
  GameElement,
  iconButton,
  type Kept,
  type Keys,
  LEADING,
  logo,
  modeNote,
  type Reaction,
  readTop,
  RESTART,
  SharedBoard,
  topWithBest,
} from '../../kit/index.js';
import type { SimonOptions, SimonState } from '../../rules/simon/rules.js';
import { commentary, newlyLit } from './commentary.js';
import { nextCueChange } from './cues.js';
import { hasSettings, help, highScores, menu, PLACES, result, settingsForm } from './dialogs.js';
import { dialogStyles } from './dialogs.styles.js';
import { PairsSimonFeedbackEvent } from './events.js';
import { FeedbackForm } from './feedback-form.js';
import { SIMON, type SimonScene, type SimonSettings } from './game.js';
import { readout } from './hub.js';
import { padKeys, pads } from './pads.js';
import { padStyles } from './pads.styles.js';
import { simonGameStyles } from './simon-game.styles.js';
import { PadSounds } from './sounds/pad-sounds.js';

export { PairsSimonFeedbackEvent, type SimonSettings };

/** A step's sound lasts a little less than the step, so that two of the same are heard as two. */
const SOUNDING_SHARE = 0.75;

const BARS = 'M4 6h16M4 12h16M4 18h16';

/**
 * The game of Simon: four pads light up in an order that grows, and the player repeats it.
 *
 * @tag simon-game
 * @slot actions - The page's own buttons and messages, shown in the game-over dialog.
 * @slot scores - The page's own board or link, shown with the player's top five.
 * @slot green - A picture in place of the shape on the green pad, whose `alt` names the pad. It is copied, so the page's styles do not reach it.
 * @slot red - The same for the red pad.
 * @slot yellow - The same for the yellow pad.
 * @slot blue - The same for the blue pad.
 * @csspart panel - The play area.
 * @csspart pad - Each of the four pads.
 * @csspart hub - The circle in the middle.
 * @csspart score - The points, in the circle and in the game-over dialog.
 * @csspart mode - The note that gives the level, and says why a game is unranked.
 * @csspart button - Each button but the pads.
 * @csspart dialog - Each dialog.
 * @csspart scores - The shared board.
 * @fires {PairsLeaderboardEvent} pairs-leaderboard - The high scores were opened. Answer with `respondWith(rows)`.
 * @fires {PairsSimonFeedbackEvent} pairs-simon-feedback - The player wrote a message. Answer with `respondWith(delivery)`.
 */
export class SimonGame extends GameElement<typeof SIMON> {
  static override game = SIMON;
  static override styles = [GameElement.styles, padStyles, simonGameStyles, dialogStyles];

  /** Offers the feedback dialog. The page must then answer `pairs-simon-feedback`. */
  @property({ type: Boolean }) feedback = false;

  /** What became of the player's message, shown under the pads. */
  @state() private feedbackNote?: 'feedbackSent' | 'feedbackKept';

  protected override readonly nextChange = nextCueChange;

  private readonly padSounds = new PadSounds(this.sound, () => this.settings.sounds);
  private readonly board = new SharedBoard(this, PLACES);
  private readonly feedbackForm = new FeedbackForm(this, this.say, (isSent) => this.reportFeedback(isSent));
  private accountBest = 0;

  /** A known sequence has a list of its own, so that it cannot inflate the real one. */
  private get topScores(): Kept<number[]> {
    const name = (player = ''): string => `top:${JSON.stringify([player, this.seed ?? ''])}`;
    return this.records.own(name(), (raw) => readTop(raw, PLACES), name);
  }

  /** Kept apart, so that a round's bests can correct it and leave the scores of unranked games alone. */
  private get rankedScores(): Kept<number[]> {
    return this.records.own('ranked-top', (raw) => readTop(raw, PLACES));
  }

  private get ownScores(): number[] {
    return [...this.topScores.value, ...(this.seed ? [] : this.rankedScores.value)];
  }

  /** The player's best may have been set in another browser. */
  private get topFive(): number[] {
    return topWithBest(this.ownScores, this.seed ? 0 : this.bests.simon, PLACES);
  }

  protected override options(): SimonOptions {
    return { level: this.settings.level };
  }

  protected override keys(): Keys {
    return padKeys(this.press);
  }

  protected override react(change: Change<SimonState>, scene: SimonScene): Reaction {
    const { type, state, before } = change;
    const lit = newlyLit(change);
    if (type === 'begin') this.takeAccountBest();
    if (lit !== undefined) this.padSounds.pad(lit, (state.sequence.stepMs * SOUNDING_SHARE) / 1000);
    if (type === 'move') {
      if (this.feedbackNote === 'feedbackSent') this.feedbackNote = undefined;
      if (state.echo) this.padSounds.pad(state.echo.pad);
      if (state.level > before.level) this.padSounds.fanfare();
      if (state.isOver) this.finish(state);
      else if (state.mistake) this.padSounds.mistake();
    }
    return { announce: commentary(change, scene) };
  }

  protected stage(scene: SimonScene): unknown {
    const { state, status, unranked, isReplay, say } = scene;
    // Behind a dialog the board stays as it was, so that a step caught lit is still seen as one flash.
    const isHidden = status === 'paused' && !this.play.isHeld;
    const level = state ? say('level', { level: state.level }) : '';
    const mode = unranked ? say('unrankedLevel', { level, unranked }) : level;
    // In a toolbar, screen readers pass the pads' keys on.
    return html`<div
      class="panel"
      part="panel"
      role="toolbar"
      aria-label=${say('board')}
      tabindex="-1"
      ?data-focus=${status === 'playing' || status === 'starting'}
    >
      <div class="pads" ?hidden=${isHidden}>${pads(scene, this.press)}</div>
      <div class="hub" part="hub">${this.hub(scene, isHidden)}</div>
      ${modeNote(scene, this.feedbackNote ? say(this.feedbackNote) : mode)}
      ${isReplay ? nothing : iconButton(say('menu'), BARS, this.showMenu, 'menu-button')}
    </div>`;
  }

  private hub(scene: SimonScene, isPaused: boolean): unknown {
    const { state, status, say, resume } = scene;
    if (isPaused)
      return html`<h2 class="cue">${say('paused')}</h2>
        ${button(say('resume'), resume, LEADING)}`;
    if (state) return readout(state, scene);
    if (status === 'starting') return html`<h2 class="cue">${say('ready')}</h2>`;
    return html`<h2 class="title" part="title">${logo(scene)}</h2>
      ${button(say('play'), this.newGame, LEADING)} ${button(say('help'), () => this.show('help', help))}`;
  }

  private readonly newGame = (): void => {
    this.feedbackNote = undefined;
    this.padSounds.warmUp();
    this.start();
  };

  private readonly press = (pad: number): void => {
    const { status, move } = this.scene;
    if (status === 'idle') this.padSounds.pad(pad);
    else move('press', pad);
  };

  private show(
    name: 'menu' | 'settings' | 'scores' | 'help' | 'feedback',
    body: (scene: SimonScene) => unknown,
  ): void {
    if (name === 'feedback' || this.feedbackNote === 'feedbackSent') this.feedbackNote = undefined;
    this.dialogs.open({ name, body: () => body(this.scene), resumes: true });
    if (name === 'scores') void this.board.load('simon');
  }

  private readonly showMenu = (): void => {
    const { dialogs, play, board } = this;
    const tryOut = (): void => {
      this.sound.stop();
      this.padSounds.pad(2);
    };
    const restart = (): void => {
      dialogs.close();
      dialogs.ask(Boolean(play.state?.points) && RESTART, this.newGame);
    };
    const pause = (): void => {
      this.pause();
      dialogs.close();
    };
    this.show('menu', (scene) =>
      menu(scene, {
        restart,
        pause: play.isHeld && pause,
        settings: hasSettings(scene) && (() => this.show('settings', (now) => settingsForm(now, tryOut))),
        scores: () => this.show('scores', (now) => highScores(now, this.topFive, board.view(now))),
        help: () => this.show('help', help),
        feedback: this.feedback && (() => this.show('feedback', () => this.feedbackForm.view())),
      }),
    );
  };

  /** A score here that is above the player's best by the round has been voided or held. */
  private takeAccountBest(): void {
    const { rankedScores } = this;
    const { dealtBests } = this.records;
    this.accountBest = (dealtBests ?? this.bests).simon ?? 0;
    if (dealtBests) rankedScores.set(rankedScores.value.filter((score) => score <= this.accountBest));
  }

  private finish(state: SimonState): void {
    const { scene } = this;
    const { counts, isOnBoards } = this.records;
    const kept = isOnBoards ? this.rankedScores : this.topScores;
    const isBest = counts && state.points > Math.max(this.accountBest, ...this.ownScores);
    if (counts) kept.set(readTop([...kept.value, state.points], PLACES));
    this.dialogs.open({
      name: 'over',
      body: () => result(state, this.scene, isBest, this.newGame),
      onClose: scene.quit,
    });
  }

  /** While the form is open, it shows a failure itself. */
  private reportFeedback(isSent: boolean): void {
    const isOpen = this.dialogs.current === 'feedback';
    if (isOpen && !isSent) return;
    if (isOpen) this.dialogs.close();
    this.feedbackNote = isSent ? 'feedbackSent' : 'feedbackKept';
    this.announcer.announce(this.say(this.feedbackNote));
  }
}
