import { html, isServer, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { guard } from 'lit/directives/guard.js';
import {
  type Change,
  GameElement,
  type Kept,
  type Keys,
  type Reaction,
  RESTART,
  SharedBoard,
  topWithBest,
} from '../../kit/index.js';
import type { CrashState } from '../../rules/crash/rules.js';
import { LEFT, RIGHT, type Side } from '../../rules/crash/track.js';
import { type CrashLeaders, describeLeaders } from './board.js';
import { arrowsOf, casing, type Commands } from './casing.js';
import { casingStyles } from './casing.styles.js';
import { commentary, pointsAt, verdict } from './commentary.js';
import { crashGameStyles } from './crash-game.styles.js';
import { PairsCrashAccountEvent } from './events.js';
import { CRASH, type CrashScene, type CrashSettings, type ThemeKind, themesOf } from './game.js';
import { type CrashFigures, figuresOf, LEADERS_SHOWN, readTally, type Tally, withScore } from './records.js';
import { screen } from './screen.js';
import { screenStyles } from './screen.styles.js';
import { spriteStyles } from './sprites.styles.js';

export { PairsCrashAccountEvent };
export type { CrashFigures, CrashSettings };

/**
 * Crash!, a reaction game on a handheld console: two squares race at each other, and the big one must jump.
 *
 * @tag crash-game
 * @slot actions - The page's own buttons and messages, shown when a game is over.
 * @slot cover - The page's own screen, such as a login form, shown while `covered` is set.
 * @slot left-square - A square picture, facing right, in place of the left sprite. It is copied, so the page's styles do not reach it.
 * @slot right-square - The same for the right sprite. It is mirrored, so that the two face each other.
 * @slot scenery - A wide picture in place of the skyline behind them. It is copied too.
 * @csspart console - The casing.
 * @csspart screen - The screen.
 * @csspart points - The points of the game in play.
 * @csspart figures - High score, games played and average points.
 * @csspart button - Each button.
 * @csspart dialog - The question that is asked before a restart loses ranked points.
 * @fires {PairsLeaderboardEvent} pairs-leaderboard - The player asked for the top five. Answer with `respondWith(rows)`.
 * @fires {PairsCrashAccountEvent} pairs-crash-account - The player pressed Log in or Log out.
 */
export class CrashGame extends GameElement<typeof CRASH> {
  static override game = CRASH;
  static override styles = [GameElement.styles, crashGameStyles, casingStyles, screenStyles, spriteStyles];

  /** `{highScore, played, average}`, or null while they load. Left unset, the game keeps its own in this browser. */
  @property({ attribute: false }) figures?: CrashFigures | null;

  /**
   * Adds a button at the lower right: Log in for a guest, Log out for a player.
   * @type {'guest' | 'player'}
   */
  @property() account?: 'guest' | 'player';

  /** Shows the `cover` slot on the screen in place of the game, which then cannot be played. */
  @property({ type: Boolean, reflect: true }) covered = false;

  @state() private showingBoard = false;

  private readonly board = new SharedBoard(this, LEADERS_SHOWN);
  private gamesBegun = 0;
  private announcedBoard?: string;

  /** A known deal has records of its own, so that it cannot inflate the real ones. */
  private get tally(): Kept<Tally> {
    return this.records.own(this.seed ? `records:${this.seed}` : 'records', readTally);
  }

  /** The page's board. Where there is none, or nobody is on it, the player's own best games. */
  private get shownLeaders(): CrashLeaders | undefined {
    if (!this.showingBoard) return undefined;
    const { leaders } = this.board;
    if (leaders === 'failed') return 'unavailable';
    if (leaders?.length) return leaders;
    const own = topWithBest(this.tally.value.bests, this.figures?.highScore, LEADERS_SHOWN);
    return own.map((score, index) => ({ rank: index + 1, name: this.say('you'), score }));
  }

  protected override nextChange(): 'frame' {
    return 'frame';
  }

  protected override react(change: Change<CrashState>, scene: CrashScene): Reaction {
    const { type, state, time } = change;
    const tally = this.figures === undefined ? this.tally : undefined;
    if (type === 'begin') {
      this.gamesBegun++;
      tally?.set({ ...tally.value, played: tally.value.played + 1 });
    }
    if (type === 'move' && state.hasCrashed) tally?.set(withScore(tally.value, pointsAt(time)));
    return commentary(change, scene);
  }

  protected override keys(scene: CrashScene): Keys {
    const on = this.commands(scene);
    return {
      o: on.jumpLeft,
      p: on.jumpRight,
      l: on.showBoard,
      b: on.goBack,
      Escape: on.togglePause,
      ArrowLeft: on.previousPlayerTheme,
      ArrowRight: on.nextPlayerTheme,
      ArrowUp: on.previousDeviceTheme,
      ArrowDown: on.nextDeviceTheme,
      Space: scene.status === 'paused' ? on.togglePause : on.start,
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { scene } = this;
    if (this.covered) this.pause();
    if (changed.has('playerId') || (scene.status !== 'idle' && scene.status !== 'over'))
      this.showingBoard = false;
    const board = this.shownLeaders && describeLeaders(this.shownLeaders, scene);
    // The same leaders are not announced twice.
    if (board && board !== this.announcedBoard) this.announcer.announce(board);
    this.announcedBoard = board;
  }

  protected stage(scene: CrashScene): unknown {
    const { gamesBegun, account } = this;
    const { status, isReplay, settings, choices, wording, language } = scene;
    const drawCasing = (): unknown => {
      const { figures = isServer ? null : figuresOf(this.tally.value) } = this;
      return casing(scene, this.commands(scene), { gamesBegun, account, figures });
    };
    const shape = isReplay ? 'replay' : arrowsOf(scene).length ? '' : 'plain';
    // In play, a frame redraws the screen alone.
    const shown =
      status === 'playing'
        ? [gamesBegun, account, this.figures, JSON.stringify([settings, choices]), wording, language]
        : [{}];
    return html`<div class="desk" @mousedown=${this.onMouseDown}>
      <div class="console ${settings.deviceTheme} ${shape}" part="console">
        <div class="screen ${this.state}" part="screen">
          ${this.covered && !isReplay ? html`<slot name="cover"></slot>` : screen(scene, this.shownLeaders)}
        </div>
        ${isReplay ? nothing : guard(shown, drawCasing)}
      </div>
    </div>`;
  }

  private commands({ status, start, pause, resume, toggleSound, dialogs }: CrashScene): Commands {
    if (this.covered) return {};
    const { play } = this;
    const isFree = status === 'idle' || status === 'over';
    const hasPointsToLose = (): boolean => play.isUnderWay && play.isRanked && pointsAt(play.now()) > 0;
    return {
      jumpLeft: () => this.jump(LEFT),
      jumpRight: () => this.jump(RIGHT),
      start: () => status === 'starting' || dialogs.ask(hasPointsToLose() && RESTART, start),
      togglePause: status === 'paused' ? resume : play.isUnderWay ? pause : undefined,
      toggleSound,
      showBoard: isFree ? () => this.showBoard() : undefined,
      goBack: () => (this.showingBoard = false),
      account: isFree ? () => this.dispatchEvent(new PairsCrashAccountEvent()) : undefined,
      previousPlayerTheme: () => this.changeTheme('playerTheme', -1),
      nextPlayerTheme: () => this.changeTheme('playerTheme', 1),
      previousDeviceTheme: () => this.changeTheme('deviceTheme', -1),
      nextDeviceTheme: () => this.changeTheme('deviceTheme', 1),
    };
  }

  private jump(side: Side): void {
    const { scene } = this;
    // Any key cuts a screen reader short, so after a late jump the ending is said again.
    if (scene.state?.hasCrashed) this.announcer.announce(...verdict(scene.state, scene));
    else scene.move('jump', side);
  }

  private showBoard(): void {
    // The focus may be on one of the page's actions, which the board is about to hide.
    if (this.matches(':focus-within') && !this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
    this.showingBoard = true;
    this.announcedBoard = undefined;
    void this.board.load('crash');
  }

  /** Wraps round from the last theme to the first. */
  private changeTheme(kind: ThemeKind, step: 1 | -1): void {
    const themes = themesOf(kind, this.scene);
    const theme = themes.at((themes.indexOf(this.settings[kind]) + step) % themes.length);
    if (!theme) return;
    this.scene.choose({ [kind]: theme });
    this.announcer.announce(this.say(kind, { theme: this.say(theme) }));
  }

  /** A clicked button would keep the focus, and Space would press it again rather than start a game. */
  private onMouseDown(event: MouseEvent): void {
    if (this.covered || (event.target as Node).getRootNode() !== this.shadowRoot) return;
    event.preventDefault();
    this.focus({ preventScroll: true });
  }
}
