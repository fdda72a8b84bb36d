import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { GameElement } from '../internal/game-element.js';
import {
  type ChameleonOptions,
  chameleonRules,
  type ChameleonState,
  levelOf,
  levelsCleared,
} from '../rules/chameleon/rules.js';
import type { Move, Recording } from '../rules/game.js';
import { artStyles } from './art.styles.js';
import { chameleonGameStyles } from './chameleon-game.styles.js';
import { type ChameleonTheme, THEMES } from './colours.js';
import { type Comment, commentOnMove, commentOnTime, introduction, type Voice } from './commentary.js';
import { controlStyles } from './controls.styles.js';
import { nextCueChange } from './cues.js';
import { highestLevel, keepIfHighest } from './highest-level.js';
import { type Commands, type Dialog, panel } from './panel.js';
import { padForKey } from './round.js';
import { type ChameleonRound, readSave, type SavedGame, SaveSlot } from './save-slot.js';
import type { ChameleonSettings } from './settings.js';
import { CHAMELEON_ENGLISH, type ChameleonPhrase } from './wording.js';

export type { ChameleonRound, ChameleonSettings, ChameleonTheme };

/**
 * The game of Chameleon: Simon changes colour, and the player repeats the ever longer order.
 *
 * @tag chameleon-game
 * @slot actions - The page's own buttons and messages, shown with the result.
 * @csspart panel - The neutral ground that holds the game.
 * @csspart scene - The chameleon on his branch.
 * @csspart prompt - The line that counts down and says whose turn it is.
 * @csspart pad - Each colour's button.
 * @csspart mode - The note that a game is ranked or unranked.
 * @csspart button - Each other button.
 * @csspart dialog - The dialogs of instructions and settings.
 */
export class ChameleonGame extends GameElement<
  ChameleonState,
  ChameleonOptions,
  ChameleonPhrase,
  ChameleonSettings
> {
  static override styles = [GameElement.styles, chameleonGameStyles, controlStyles, artStyles];

  /** The round, `{id, seed, expiresAt}`, of the seed that answers `pairs-start`. It is saved with that game. */
  @property({ attribute: false }) round?: ChameleonRound;

  @state() private dialog?: Dialog;
  /** The saved game that the player is being offered. */
  @state() private offered?: SavedGame;
  @state() private notice?: 'saved' | 'notSaved';

  protected readonly english = CHAMELEON_ENGLISH;
  protected readonly rules = chameleonRules;
  protected readonly choices = { theme: THEMES, strict: [false, true], muted: [false, true] };
  protected readonly nextChange = nextCueChange;

  private saveSlot?: SaveSlot;
  private isGuided = false;
  private isHighest = false;

  private readonly commands: Commands = {
    start: (isGuided) => this.requestStart(isGuided),
    restart: () => this.start(),
    carryOn: () => this.takeUpSave('continue'),
    settle: () => this.takeUpSave('end'),
    press: (pad) => this.state === 'playing' && this.move('press', pad),
    pause: () => this.pause(),
    resume: () => {
      this.dialog = this.notice = undefined;
      this.resume();
    },
    end: () => this.move('end'),
    leave: () => this.saveAndLeave(),
    change: (changes) => {
      this.choose(changes);
      if (changes.strict !== undefined) this.move('strict', Number(changes.strict));
    },
    show: (dialog) => {
      this.pause();
      this.dialog = dialog;
    },
  };

  /** The id of the latest game's round, even if that game was continued from an earlier visit. */
  get roundId(): string | undefined {
    return this.saveSlot?.save.round?.id;
  }

  private get voice(): Voice {
    return { say: this.say, theme: this.settings.theme, isGuided: this.isGuided && !this.replaying };
  }

  /** A fixed deal keeps its progress apart, so that it cannot replace a real game or inflate the highest level. */
  private progressKey(name: 'save' | 'highest'): string {
    return this.storageKey(this.seed ? `${name}:${this.seed}` : name);
  }

  protected nextOptions(): ChameleonOptions {
    return { strict: this.settings.strict };
  }

  protected override begin(
    recording: Recording<ChameleonOptions>,
    whyUnranked?: ChameleonPhrase,
    round = this.round,
  ): boolean {
    const save = {
      recording,
      ranked: !whyUnranked,
      shown: false,
      round: round?.seed === recording.seed ? round : undefined,
    };
    this.saveSlot = new SaveSlot(this.progressKey('save'), save);
    this.isHighest = false;
    const hasBegun = super.begin(recording, whyUnranked);
    if (this.dialog) this.pause();
    return hasBegun;
  }

  protected override reset(): void {
    super.reset();
    this.offered = this.notice = undefined;
  }

  protected override began(game: ChameleonState): void {
    // A continued game is introduced by its `continue` move.
    if (!this.saveSlot?.save.recording.moves.length) this.comment(introduction(game, this.time, this.voice));
  }

  protected override moved(game: ChameleonState, before: ChameleonState, move: Move): void {
    this.keepProgress(game, move);
    if (levelOf(game) > levelOf(before) && !this.replaying) {
      this.isGuided = false;
      if (keepIfHighest(this.progressKey('highest'), levelsCleared(game))) this.isHighest = true;
    }
    this.comment(commentOnMove(game, move.type, this.time, this.voice));
  }

  protected override elapsed(game: ChameleonState, since: number): void {
    // Saved before the first colour is drawn, so that no reload can fall between the two.
    if (since < game.sequence.showAt && this.time >= game.sequence.showAt) this.keepProgress(game);
    this.comment(commentOnTime(game, since, this.time, this.voice));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.addEventListener('keydown', this.onKeyDown);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.removeEventListener('keydown', this.onKeyDown);
  }

  private keepProgress(game: ChameleonState, move?: Move): void {
    if (this.replaying || !this.saveSlot) return;
    this.saveSlot.follow(game, this.time, move);
    if (!this.saveSlot.save.ranked) this.whyUnranked ??= 'whyOptions';
  }

  private comment({ sentences, notes }: Comment): void {
    if (sentences) this.announce(...sentences);
    if (notes) this.sound.play(notes);
  }

  private onKeyDown(event: KeyboardEvent): void {
    const pad = padForKey(event);
    if (pad === undefined || this.state !== 'playing' || this.replaying) return;
    event.preventDefault();
    if (!event.repeat) this.commands.press(pad);
  }

  /** Starts a game, unless there is a saved one to offer first. */
  private requestStart(isGuided: boolean): void {
    this.reset();
    this.isGuided = isGuided;
    this.dialog = undefined;
    this.offer(readSave(this.progressKey('save')));
  }

  private offer(saved?: SavedGame): void {
    this.offered = saved;
    if (saved) this.announce(this.say('savedAt', { level: saved.level }), this.say(saved.standing));
    else this.start();
  }

  /** Plays a move on the saved game: `continue`, or `end` to take its score as it stands. */
  private takeUpSave(type: 'continue' | 'end'): void {
    // It may have expired, or been played in another tab, since it was offered.
    const saved = readSave(this.progressKey('save'));
    if (!saved || saved.standing !== this.offered?.standing) return this.offer(saved);
    this.isGuided = false;
    this.begin(
      saved.recording,
      type === 'end' || saved.standing === 'savedRanked' ? undefined : 'whyOptions',
      saved.round,
    );
    this.move(type);
  }

  private saveAndLeave(): void {
    this.pause();
    if (this.game) this.keepProgress(this.game);
    const isSaved = this.saveSlot?.write();
    if (isSaved) this.reset();
    this.notice = isSaved ? 'saved' : 'notSaved';
    this.announce(this.say(this.notice));
  }

  protected stage(): unknown {
    const { game, time, state, starting, replaying, ranked, settings, wording } = this;
    const { isHighest, offered, notice, dialog } = this;
    const highest = highestLevel(this.progressKey('highest'));
    const play = { game, time, state, starting, replaying, ranked, highest, isHighest };
    return panel({ ...this.voice, ...play, settings, wording, offered, notice, dialog }, this.commands);
  }
}
