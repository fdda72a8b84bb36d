import { html, isServer, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { guard } from 'lit/directives/guard.js';
import { GameElement } from '../../kit/game-element.js';
import type { NextChange } from '../../kit/play.js';
import { type CrashOptions, crashRules, type CrashState } from '../../rules/crash/rules.js';
import { LEFT, RIGHT, type Side } from '../../rules/crash/track.js';
import { describeLeaders } from './board.js';
import { casingStyles } from './casing.styles.js';
import { CRASH, CUE, isCueBetween, JUMP, mistake, pointsAt, turnCall } from './commentary.js';
import { casing } from './controls.js';
import { crashGameStyles } from './crash-game.styles.js';
import { PairsCrashAccountEvent, PairsCrashBoardEvent } from './events.js';
import { type Command, commandFor } from './keys.js';
import {
  type CrashFigures,
  type CrashLeaders,
  figuresOf,
  RecordBook,
  withScore,
  withStart,
} from './records.js';
import { screen } from './screen.js';
import { screenStyles } from './screen.styles.js';
import { CHOICES, type CrashSettings, neighbour, type ThemeKind } from './settings.js';
import { forTouch } from './touch-phrases.js';
import { CRASH_ENGLISH, type CrashPhrase, type CrashSay } from './phrases.js';

export { PairsCrashAccountEvent, PairsCrashBoardEvent };
export type { CrashFigures, CrashLeaders, CrashSettings };

const RESTART = { heading: 'restartQuestion', warning: 'restartWarning', yes: 'restart' } as const;

/**
 * Crash!, a reaction game on a handheld console: two squares race at each other, and the big one must jump.
 *
 * @tag crash-game
 * @slot actions - The page's own buttons and messages, shown when a game is over.
 * @slot cover - The page's own screen, such as a login form, shown while `covered` is set.
 * @csspart console - The casing.
 * @csspart screen - The screen.
 * @csspart points - The points of the game in play.
 * @csspart figures - High score, games played and average points.
 * @csspart button - Each button.
 * @csspart dialog - The question that is asked before a restart loses ranked points.
 * @fires {PairsCrashBoardEvent} pairs-crash-board - The player asked for the top five: the moment to refresh `leaders`.
 * @fires {PairsCrashAccountEvent} pairs-crash-account - The player pressed Log in or Log out.
 */
export class CrashGame extends GameElement<CrashState, CrashOptions, CrashPhrase, CrashSettings> {
  static override styles = [GameElement.styles, crashGameStyles, casingStyles, screenStyles];

  /** `{highScore, played, average}`, or null while they load. Left unset, the game keeps its own in this browser. */
  @property({ attribute: false }) figures?: CrashFigures | null;

  /** The top five, each `{name, score}`, or `'loading'` or `'unavailable'`. Left unset, this browser's best games. */
  @property({ attribute: false }) leaders?: CrashLeaders;

  /**
   * Adds a button at the lower right: Log in for a guest, Log out for a player.
   * @type {'guest' | 'player'}
   */
  @property() account?: 'guest' | 'player';

  /** Shows the `cover` slot on the screen in place of the game, which then cannot be played. */
  @property({ type: Boolean, reflect: true }) covered = false;

  @state() private showingBoard = false;

  protected readonly english = CRASH_ENGLISH;
  protected readonly rules = crashRules;
  protected readonly choices = CHOICES;

  private openBook?: RecordBook;
  private gamesBegun = 0;
  private announcedBoard?: string;

  private readonly sayForHands: CrashSay = (phrase, values) =>
    this.say(this.hands.using === 'touch' ? forTouch(phrase, this.wording) : phrase, values);

  private readonly actions: Record<Command, () => unknown> = {
    jumpLeft: () => this.jump(LEFT),
    jumpRight: () => this.jump(RIGHT),
    start: () => this.starting || this.restart(),
    startOrResume: () => this.obey(this.state === 'paused' ? 'togglePause' : 'start'),
    togglePause: () => (this.state === 'paused' ? this.resume() : this.pause()),
    toggleSound: () => this.choose({ muted: !this.settings.muted }),
    showBoard: () => this.showBoard(),
    goBack: () => (this.showingBoard = false),
    account: () => this.dispatchEvent(new PairsCrashAccountEvent()),
    previousPlayerTheme: () => this.changeTheme('playerTheme', -1),
    nextPlayerTheme: () => this.changeTheme('playerTheme', 1),
    previousDeviceTheme: () => this.changeTheme('deviceTheme', -1),
    nextDeviceTheme: () => this.changeTheme('deviceTheme', 1),
  };

  private get book(): RecordBook {
    // A known deal has records of its own, so that it cannot inflate the real ones.
    const key = this.storageKey(this.seed ? `records:${this.seed}` : 'records');
    if (this.openBook?.key !== key) this.openBook = new RecordBook(key);
    return this.openBook;
  }

  private get isUnderWay(): boolean {
    return this.state === 'playing' || this.state === 'paused';
  }

  private get shownLeaders(): CrashLeaders {
    return this.leaders ?? this.book.records.bests.map((score) => ({ name: this.say('you'), score }));
  }

  protected nextOptions(): CrashOptions {
    return {};
  }

  protected nextChange(): NextChange {
    return 'frame';
  }

  protected override reset(): void {
    super.reset();
    this.showingBoard = false;
  }

  protected override began(game: CrashState): void {
    this.gamesBegun++;
    if (this.figures === undefined) this.book.change(withStart);
    this.callTurn(game);
  }

  protected override moved(game: CrashState): void {
    this.sound.play(game.hasCrashed ? CRASH : JUMP);
    if (!game.hasCrashed) return;
    const points = pointsAt(this.time);
    this.announceCrash(game);
    if (this.figures === undefined && !this.replaying) this.book.change((kept) => withScore(kept, points));
  }

  protected override elapsed(game: CrashState, since: number): void {
    if (pointsAt(this.time) > pointsAt(since)) this.callTurn(game);
    if (isCueBetween(since, this.time)) this.sound.play(CUE);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.covered) this.pause();
    super.willUpdate(changed);
    if (changed.has('state') && this.state === 'paused') this.announce(this.say('paused'));
    if (changed.get('state') === 'paused' && this.game && this.state === 'playing')
      this.announce(turnCall(this.game, this.time, this.say).words);
    if (this.showingBoard) this.announceBoard();
  }

  /** A refresh that brings the same leaders is not news. */
  private announceBoard(): void {
    const board = describeLeaders(this.shownLeaders, this.sayForHands);
    if (board !== this.announcedBoard) this.announce(board);
    this.announcedBoard = board;
  }

  private announceCrash(game: CrashState): void {
    const { say } = this;
    this.announce(say('crashed'), say('score', { points: pointsAt(this.time) }), say(mistake(game)));
  }

  private jump(side: Side): void {
    if (this.state === 'playing') this.move('jump', side);
    // Like any key, a jump that came too late has cut a screen reader short.
    else if (this.game?.hasCrashed) this.announceCrash(this.game);
  }

  private restart(): void {
    const hasPointsToLose = this.isUnderWay && this.ranked && pointsAt(this.playTime) > 0;
    if (hasPointsToLose) this.askFirst(RESTART, () => this.start());
    else this.start();
  }

  private callTurn(game: CrashState): void {
    const { words, notes } = turnCall(game, this.time, this.say);
    this.announce(words);
    this.sound.play(notes);
  }

  private showBoard(): void {
    // The focus may be on one of the page's actions, which the board is about to hide.
    if (this.matches(':focus-within') && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
    this.showingBoard = true;
    this.announcedBoard = undefined;
    this.requestUpdate();
    this.dispatchEvent(new PairsCrashBoardEvent());
  }

  private changeTheme(kind: ThemeKind, direction: 1 | -1): void {
    const theme = neighbour(this.settings, kind, direction);
    this.choose({ [kind]: theme });
    this.announce(this.say(kind, { theme: this.say(theme) }));
  }

  private readonly allows = (command: Command): boolean => {
    if (this.covered || this.replaying) return false;
    const { isUnderWay } = this;
    if (command === 'togglePause') return isUnderWay;
    return (command !== 'showBoard' && command !== 'account') || !(isUnderWay || this.starting);
  };

  private readonly obey = (command: Command): void => {
    if (this.allows(command)) this.actions[command]();
  };

  private onKeyDown(event: KeyboardEvent): void {
    const command = commandFor(event);
    if (!command || this.covered || this.replaying) return;
    event.preventDefault();
    if (!event.repeat) this.obey(command);
  }

  /** A clicked button would keep the focus, and Space would press it again rather than start a game. */
  private onMouseDown(event: MouseEvent): void {
    if (this.covered || (event.target as Node).getRootNode() !== this.shadowRoot) return;
    event.preventDefault();
    this.focus({ preventScroll: true });
  }

  private screen(): unknown {
    const { game, time, state, starting, unrankedNote, replaying, settings, sayForHands: say } = this;
    const leaders = this.showingBoard ? this.shownLeaders : undefined;
    return screen({ game, time, state, starting, unrankedNote, replaying, settings, leaders, say });
  }

  private controls(): unknown {
    const { state, gamesBegun, account, figures, settings, say, allows, obey } = this;
    const { records } = this.book;
    // Guarded, so that a frame redraws the screen alone.
    return guard(
      [state, gamesBegun, account, figures, settings, records, this.starting, this.covered, this.wording],
      () => {
        const own = figures === undefined && !isServer ? figuresOf(records) : null;
        return casing({
          state,
          gamesBegun,
          account,
          figures: figures ?? own,
          isMuted: settings.muted,
          say,
          allows,
          obey,
        });
      },
    );
  }

  protected stage(): unknown {
    const isCovered = this.covered && !this.replaying;
    return html`<div class="desk" @keydown=${this.onKeyDown} @mousedown=${this.onMouseDown}>
      <div class="console ${this.settings.deviceTheme} ${this.replaying ? 'replay' : ''}" part="console">
        <div class="screen ${this.state}" part="screen">
          ${isCovered ? html`<slot name="cover"></slot>` : this.screen()}
        </div>
        ${this.replaying ? nothing : this.controls()}
      </div>
    </div>`;
  }
}
