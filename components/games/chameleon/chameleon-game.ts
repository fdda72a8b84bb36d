import { html, nothing, type PropertyValues } from 'lit';
import { state } from 'lit/decorators/state.js';
import {
  type Action,
  actions,
  button,
  type Change,
  GameElement,
  HELP,
  icon,
  type Kept,
  type Keys,
  LEADING,
  modeNote,
  PAUSE,
  type Reaction,
  readCount,
  SaveSlot,
  titleArt,
} from '../../kit/index.js';
import {
  type ChameleonOptions,
  type ChameleonState,
  levelOf,
  levelsCleared,
} from '../../rules/chameleon/rules.js';
import type { Mood } from './art.js';
import { artStyles } from './art.styles.js';
import { chameleonGameStyles } from './chameleon-game.styles.js';
import { type ChameleonTheme, SYMBOLS } from './colours.js';
import { commentary } from './commentary.js';
import { controlStyles } from './controls.styles.js';
import { nextCueChange } from './cues.js';
import { CHAMELEON, type ChameleonScene, type ChameleonSettings } from './game.js';
import { instructions } from './instructions.js';
import { withMascot } from './mascot.js';
import { paletteStyles } from './palette.styles.js';
import { Progress } from './progress.js';
import { portrait, roundDesk, roundPortrait } from './round.js';
import { judge } from './saved-game.js';
import { offer, paused, result, welcome } from './screens.js';
import { hasSettings, settingsForm, strictMode } from './settings.js';

export type { ChameleonSettings, ChameleonTheme };

const SLIDERS = 'M3 7h18M3 17h18M9 3v8M15 13v8';
const GREEN = 3;

/** An icon, with its name beside it where there is room. */
const tool = (text: string, path: string, action: Action): unknown =>
  button(html`${icon(path)}<span>${text}</span>`, action, { className: 'tool' });

/**
 * The game of Chameleon: Simon changes colour, and the player repeats the ever longer order.
 *
 * @tag chameleon-game
 * @slot actions - The page's own buttons and messages, shown with the result.
 * @slot title-art - A picture in place of the chameleon on the title screen.
 * @slot mascot - A picture in place of the chameleon everywhere, on a ground of the colour that he wears. Its `alt` takes the place of his name. It is copied, so the page's styles do not reach it.
 * @csspart panel - The neutral ground that holds the game.
 * @csspart scene - The chameleon on his branch.
 * @csspart prompt - The line that counts down and says whose turn it is.
 * @csspart pad - Each colour's button.
 * @csspart mode - The note that a game is ranked, or why it is not.
 * @csspart button - Each other button.
 * @csspart dialog - The dialogs of instructions, settings and questions.
 */
export class ChameleonGame extends GameElement<typeof CHAMELEON> {
  static override game = CHAMELEON;
  static override styles = [GameElement.styles, paletteStyles, chameleonGameStyles, controlStyles, artStyles];

  @state() private lessonStep = 0;

  protected override readonly nextChange = nextCueChange;

  private readonly saveSlot = new SaveSlot(this, this.play, this.records, () => this.recordName('save'));
  private readonly progress: Progress = new Progress({
    play: this.play,
    slot: this.saveSlot,
    scene: () => this.scene,
    announce: (...sentences) => this.announcer.announce(...sentences),
    readSave: () => {
      const saved = this.saveSlot.read();
      return saved && judge(saved, this.phrases.english);
    },
  });
  /** Whether the chameleon talks the player through the first level. */
  private isGuided = false;
  private isHighest = false;

  private get ownHighest(): Kept<number> {
    return this.records.own(this.recordName('highest'), readCount);
  }

  /** Kept apart, so that a round's bests can replace it and leave the levels of unranked games alone. */
  private get rankedHighest(): Kept<number> {
    return this.records.own('ranked-highest', readCount);
  }

  private get highest(): number {
    const ranked = Math.max(this.rankedHighest.value, readCount(this.bests.chameleon));
    return Math.max(this.ownHighest.value, this.seed ? 0 : ranked);
  }

  protected override get scene(): ChameleonScene {
    return withMascot(super.scene);
  }

  protected override options(): ChameleonOptions {
    return { strict: this.settings.strict };
  }

  protected override whyNotRanked(): 'whyNotStrict' {
    return 'whyNotStrict';
  }

  protected override keys({ status }: ChameleonScene): Keys {
    const digits = SYMBOLS.map((_, pad) => [`Digit${pad + 1}`, () => this.press(pad)] as const);
    return status === 'playing' ? Object.fromEntries(digits) : {};
  }

  protected override react(change: Change<ChameleonState>, scene: ChameleonScene): Reaction {
    const { type, state, before, move, time, since } = change;
    const { showAt } = state.sequence;
    if (scene.isReplay) return commentary(change, scene, false);
    if (type === 'begin') {
      const { dealtBests } = this.records;
      if (dealtBests) this.rankedHighest.set(readCount(dealtBests.chameleon));
      this.isHighest = false;
      this.progress.began();
    }
    // Saved before the first colour is drawn, so that no reload can fall between the two.
    if (since < showAt && time >= showAt && !this.progress.check()) return {};
    if (move) this.progress.keep();
    if (move?.type === 'continue' || levelOf(state) > levelOf(before)) this.isGuided = false;
    if (levelOf(state) > levelOf(before) && this.records.counts) {
      const kept = this.records.isOnBoards ? this.rankedHighest : this.ownHighest;
      this.isHighest ||= levelsCleared(state) > this.highest;
      kept.set(Math.max(kept.value, levelsCleared(state)));
    }
    return commentary(change, scene, this.isGuided);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('playerId') || this.recording) this.progress.offered = this.progress.notice = undefined;
  }

  protected stage(scene: ChameleonScene): unknown {
    const { state, status, settings, unranked, isReplay, say, pause } = scene;
    const [picture, desk] = this.screen(scene);
    const level = state ? html`<h2>${say('level', { level: levelOf(state) })}</h2>` : nothing;
    const bar = html`<div class="standing">
        ${level}
        <p>${say('highest', { level: this.highest })}</p>
      </div>
      ${status === 'playing' ? tool(say('pause'), PAUSE, pause) : nothing}
      ${tool(say('instructions'), HELP, this.showInstructions)}
      ${hasSettings(scene) ? tool(say('settings'), SLIDERS, this.showSettings) : nothing}`;
    const exits = html`<div class="actions exits">
      ${modeNote(scene, this.play.isRanked ? say('ranked') : unranked)}
      ${actions(button(say('end'), this.progress.end), this.progress.usesSlot ? button(say('leave'), this.progress.leave) : nothing)}
    </div>`;
    return html`<div class="panel ${settings.theme} ${this.state}" part="panel">
      <div class="bar">${isReplay ? level : bar}</div>
      ${picture}
      <div class="desk">${desk}</div>
      ${this.play.isUnderWay ? exits : nothing}
    </div>`;
  }

  /** The chameleon, and what stands beside him. */
  private screen(scene: ChameleonScene): [picture: unknown, desk: unknown] {
    const { state, status, isReplay, say } = scene;
    const { progress } = this;
    const isGuided = this.isGuided && !isReplay;
    const pose = (mood: Mood, pad?: number): unknown =>
      portrait(scene, mood, pad, progress.notice && say(progress.notice));
    if (state && status === 'playing')
      return [roundPortrait(state, scene, isGuided), roundDesk(state, scene, isGuided, this.press)];
    if (state?.ending) {
      const { steps, repeated } = state.sequence;
      const highest = { level: this.highest, isNew: this.isHighest && !isReplay };
      return [
        state.ending === 'mistake' ? pose('sorry', steps[repeated]) : pose('calm', GREEN),
        result(state, scene, highest, progress.restart),
      ];
    }
    if (state) return [pose('asleep'), paused(scene, progress)];
    if (status === 'starting') return [portrait(scene, 'asleep'), html`<h2>${say('starting')}</h2>`];
    const desk = progress.offered
      ? offer(scene, progress.offered, progress)
      : welcome(scene, () => this.startAs(false), this.showInstructions);
    const picture = pose('curious', GREEN);
    return [progress.notice ? picture : titleArt(picture), desk];
  }

  /** A fixed deal keeps its progress apart, so that it cannot replace a real game or inflate the highest level. */
  private recordName(name: 'save' | 'highest'): string {
    return this.seed ? `${name}:${this.seed}` : name;
  }

  private startAs(isGuided: boolean): void {
    this.isGuided = isGuided;
    this.progress.start();
  }

  private readonly press = (pad: number): unknown =>
    this.progress.stopIfMoved() || this.scene.move('press', pad);

  private readonly showInstructions = (): void => {
    const body = (): unknown => {
      const exit = this.play.isUnderWay
        ? button(this.say('resume'), this.progress.resume, LEADING)
        : button(this.say('start'), () => this.startAs(true), LEADING);
      return instructions(this.scene, this.lessonStep, (step) => (this.lessonStep = step), exit);
    };
    this.lessonStep = 0;
    this.dialogs.open({ name: 'instructions', body });
  };

  private readonly showSettings = (): void => {
    const body = (): unknown => {
      const { scene, play } = this;
      // A continued game keeps the mode that it was saved in, whatever the setting is by now.
      const { strict } = (play.isUnderWay && play.state) || scene.settings;
      return settingsForm(scene, strictMode(scene, strict, this.progress.setStrict));
    };
    this.dialogs.open({ name: 'settings', body });
  };
}
