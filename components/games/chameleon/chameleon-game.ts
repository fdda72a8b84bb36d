import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { GameElement } from '../../kit/game-element.js';
import {
  type ChameleonOptions,
  chameleonRules,
  type ChameleonState,
  levelOf,
  levelsCleared,
} from '../../rules/chameleon/rules.js';
import type { Move, Recording } from '../../rules/game.js';
import { GUEST } from '../../rules/profile.js';
import { artStyles } from './art.styles.js';
import { chameleonGameStyles } from './chameleon-game.styles.js';
import { type ChameleonTheme, THEMES } from './colours.js';
import {
  type Comment,
  commentOnMove,
  commentOnTime,
  introduction,
  turnPhrase,
  type Voice,
} from './commentary.js';
import { controlStyles } from './controls.styles.js';
import { nextCueChange } from './cues.js';
import { highestLevel, keepIfHighest } from './highest-level.js';
import { type Commands, type Dialog, panel } from './panel.js';
import { QUESTIONS } from './questions.js';
import { padForKey } from './round.js';
import { SaveSlot } from './save-slot.js';
import {
  type ChameleonRound,
  describeStanding,
  readSave,
  type SavedGame,
  whyUnrankedIfContinued,
} from './saved-game.js';
import type { ChameleonSettings } from './settings.js';
import { CHAMELEON_ENGLISH, type ChameleonPhrase } from './phrases.js';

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
 * @csspart mode - The note that a game is ranked, or why it is not.
 * @csspart button - Each other button.
 * @csspart dialog - The dialogs of instructions, settings and questions.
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
  @state() private notice?: 'saved' | 'notSaved' | 'movedTab';

  protected readonly english = CHAMELEON_ENGLISH;
  protected readonly rules = chameleonRules;
  protected readonly choices = { theme: THEMES, strict: [false, true], muted: [false, true] };
  protected readonly nextChange = nextCueChange;

  private saveSlot?: SaveSlot;
  /** Fixed as a game begins, so that its levels stay with the player who began it. */
  private highestKey = '';
  private isGuided = false;
  private isHighest = false;

  private readonly commands: Commands = {
    start: (isGuided) => this.requestStart(isGuided),
    restart: () => this.restart(),
    anew: () => this.beginAnew(),
    carryOn: () => this.takeUpSave('continue'),
    settle: () => this.takeUpSave('end'),
    press: (pad) => this.state === 'playing' && !this.giveWay() && this.move('press', pad),
    pause: () => this.pause(),
    resume: () => {
      this.dialog = this.notice = undefined;
      if (this.checkSave()) this.resume();
    },
    end: () => this.end(),
    leave: () => this.leave(),
    change: (changes) => this.change(changes),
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
    const isGuided = this.isGuided && !this.replaying;
    const turn = turnPhrase(this.hands.using, this.wording);
    return { say: this.say, theme: this.settings.theme, isGuided, turn };
  }

  private get underWay(): ChameleonState | undefined {
    return this.replaying || this.game?.ending ? undefined : this.game;
  }

  /** Whether the game under way has anything to lose. */
  private get hasProgress(): boolean {
    return Boolean(this.underWay && levelsCleared(this.underWay));
  }

  private get bestElsewhere(): number | undefined {
    return this.seed ? undefined : this.bests.chameleon;
  }

  /** A fixed deal keeps its progress apart, so that it cannot replace a real game or inflate the highest level. */
  private progressKey(name: 'save' | 'highest'): string {
    return this.storageKey(this.seed ? `${name}:${this.seed}` : name);
  }

  protected nextOptions(): ChameleonOptions {
    return { strict: this.settings.strict };
  }

  protected override whyNotRanked(options: ChameleonOptions): ChameleonPhrase | undefined {
    return this.rules.isRanked(options) ? undefined : 'whyNotStrict';
  }

  protected override begin(
    recording: Recording<ChameleonOptions>,
    whyUnranked?: ChameleonPhrase,
    round = this.round,
  ): boolean {
    const save = {
      recording,
      why: whyUnranked,
      shown: false,
      round: round?.seed === recording.seed ? round : undefined,
    };
    this.saveSlot = new SaveSlot(this.progressKey('save'), save);
    this.highestKey = this.progressKey('highest');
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
      if (keepIfHighest(this.highestKey, levelsCleared(game), this.bestElsewhere)) this.isHighest = true;
    }
    this.comment(commentOnMove(game, move.type, this.time, this.voice));
  }

  protected override elapsed(game: ChameleonState, since: number): void {
    // Saved before the first colour is drawn, so that no reload can fall between the two.
    if (since < game.sequence.showAt && this.time >= game.sequence.showAt) {
      if (this.giveWay()) return;
      this.keepProgress(game);
    }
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

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('playerId')) this.offered = undefined;
    // A guest who has registered takes the game along.
    if (changed.get('playerId') !== GUEST) return;
    this.saveSlot?.moveTo(this.progressKey('save'));
    this.highestKey = this.progressKey('highest');
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    // A question that was asked from the settings leaves them open, and all behind them inert.
    if (changed.has('asking') && this.dialog && !this.renderRoot.querySelector('.question'))
      this.renderRoot.querySelector<HTMLElement>('pairs-dialog .strict input')?.focus();
  }

  private keepProgress(game: ChameleonState, move?: Move): void {
    if (this.replaying || !this.saveSlot) return;
    this.saveSlot.follow(game, this.time, move);
    this.whyUnranked = this.saveSlot.save.why;
  }

  /** Drops this tab's copy of a game that another tab has continued, and says whether it did. */
  private giveWay(): boolean {
    if (!this.underWay || this.saveSlot?.holds !== 'continued') return false;
    this.reset();
    this.dialog = undefined;
    this.notice = 'movedTab';
    this.offered = readSave(this.progressKey('save'));
    this.announce(this.say(this.notice));
    return true;
  }

  /** Catches up with what other tabs have done. False if no game is under way in this one. */
  private checkSave(): boolean {
    if (!this.underWay || this.giveWay()) return false;
    this.keepProgress(this.underWay);
    return true;
  }

  /** Acts at once, or after the question if there is one. */
  private ask(question: keyof typeof QUESTIONS | false, action: () => unknown): void {
    if (question) this.askFirst(QUESTIONS[question], () => this.giveWay() || action());
    else action();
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
    if (saved) this.announce(this.say('savedAt', { level: saved.level }), describeStanding(saved, this.say));
    else this.start();
  }

  /** Acts on the save, unless it has expired or been played in another tab since it was offered. */
  private withOffered(action: (saved: SavedGame) => void): void {
    const saved = readSave(this.progressKey('save'));
    const gist = (of?: SavedGame): string => [of?.recording.seed, of?.level, of?.standing].join();
    if (saved && gist(saved) === gist(this.offered)) action(saved);
    else this.offer(saved);
  }

  /** Plays a move on the saved game: `continue`, or `end` to take its score as it stands. */
  private takeUpSave(type: 'continue' | 'end'): void {
    this.withOffered((saved) => {
      this.isGuided = false;
      this.begin(saved.recording, type === 'end' ? undefined : whyUnrankedIfContinued(saved), saved.round);
      this.move(type);
    });
  }

  private beginAnew(): void {
    this.withOffered(({ level, standing }) => {
      const canRank = standing === 'savedRanked' || standing === 'savedShown';
      this.ask(level > 1 && (canRank ? 'anewRanked' : 'anew'), () => this.withOffered(() => this.start()));
    });
  }

  private restart(): void {
    if (this.underWay && !this.checkSave()) return;
    this.ask(this.hasProgress && (this.ranked ? 'restartRanked' : 'restart'), () => {
      this.saveSlot?.clear();
      this.requestStart(this.isGuided);
    });
  }

  private end(): void {
    if (!this.checkSave()) return;
    this.ask(this.hasProgress && (this.ranked ? 'endRanked' : 'end'), () => this.move('end'));
  }

  private change(changes: Partial<ChameleonSettings>): void {
    const { strict } = changes;
    if (strict === undefined || !this.checkSave()) return this.choose(changes);
    this.ask(!strict && this.ranked && 'lenient', () => {
      this.choose(changes);
      this.move('strict', Number(strict));
    });
  }

  private leave(): void {
    if (!this.checkSave()) return;
    const isShown = this.playTime >= (this.game?.sequence.showAt ?? 0);
    this.ask(this.ranked && isShown && 'leave', () =>
      this.ask(this.saveSlot?.holds === 'another' && 'replace', () => this.saveAndLeave()),
    );
  }

  private saveAndLeave(): void {
    this.pause();
    if (!this.checkSave()) return;
    const isSaved = this.saveSlot?.write();
    if (isSaved) this.reset();
    this.notice = isSaved ? 'saved' : 'notSaved';
    this.announce(this.say(this.notice));
  }

  protected stage(): unknown {
    const { game, time, state, starting, replaying, unrankedNote, settings, wording } = this;
    const { isHighest, offered, notice, dialog } = this;
    const highest = highestLevel(this.progressKey('highest'), this.bestElsewhere);
    const play = { game, time, state, starting, replaying, unrankedNote, highest, isHighest };
    return panel({ ...this.voice, ...play, settings, wording, offered, notice, dialog }, this.commands);
  }
}
