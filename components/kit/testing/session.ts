import type { LitElement } from 'lit';
import type { Cancel } from '../../platform/clock.js';
import { focusedElement } from '../../elements/core/focus-detour.js';
import type { Move, Recording } from '../../rules/game.js';
import type { PairsOverEvent } from '../events.js';
import type { GameElement } from '../game-element.js';
import type { Scene } from '../game.js';
import { describe, inside, MOUSE } from './dom.js';
import { expect } from './expect.js';
import { FakeClock } from './fake-clock.js';
import { Replacements } from './replacements.js';

/** The play time between one press and the next. */
export const STEP_MS = 250;

const SEED = 'check';
const KIT_EVENTS = ['pairs-start', 'pairs-move', 'pairs-over', 'pairs-settings', 'pairs-leaderboard'];
/** Enough for a promised seed to arrive. */
const MICROTASKS = 8;

/** Whatever its rate, it has a frame at every step, so that the player always has the same picture to go by. */
class StepClock extends FakeClock {
  hasDrawnFrames = false;

  override nextFrame(callback: () => void): Cancel {
    this.hasDrawnFrames = true;
    return this.after(
      Math.min(Math.round(1000 / this.framesPerSecond), STEP_MS - (this.time % STEP_MS)),
      callback,
    );
  }
}

/** One element on the page, with a clock that the check moves. Being part of the kit, it reads protected members. */
export class Session {
  readonly clock: StepClock;
  /** The type of each event that the game has fired. None of them bubbles out to the page. */
  readonly events: string[] = [];
  readonly endings: PairsOverEvent[] = [];

  constructor(
    readonly game: GameElement,
    framesPerSecond?: number,
  ) {
    this.clock = game.clock = new StepClock(framesPerSecond);
    game.addEventListener('pairs-start', (event) => event.respondWith(SEED));
    game.addEventListener('pairs-over', (event) => this.endings.push(event));
    for (const type of KIT_EVENTS) {
      game.addEventListener(type, (event) => {
        event.stopPropagation();
        this.events.push(type);
      });
    }
  }

  get scene(): Scene {
    return this.game['scene'];
  }

  get recording(): Recording | undefined {
    return this.game['play'].recording;
  }

  get moves(): readonly Move[] {
    return this.recording?.moves ?? [];
  }

  get isOver(): boolean {
    return this.game.state === 'over';
  }

  /** The keys that do something just now. */
  get keys(): string[] {
    const keys = Object.entries(this.game['keys']?.(this.scene) ?? {});
    return keys.flatMap(([name, action]) => (action ? name : []));
  }

  get stage(): Element {
    const stage = this.find('.stage');
    expect(stage, `it shows no game: ${this.game.shadowRoot?.textContent.trim()}`);
    return stage;
  }

  get dialog(): Element | undefined {
    return this.find('pairs-dialog[open]');
  }

  /** Where keys land. */
  get keyTarget(): Element {
    return this.game.shadowRoot?.activeElement ? focusedElement() : this.stage;
  }

  find<Found extends Element>(selector: string): Found | undefined {
    return this.game.shadowRoot?.querySelector<Found>(selector) ?? undefined;
  }

  /** Those of the open dialog, or else of the stage, whether or not they can be used just now. */
  controls(selector = 'button, [role=button]'): HTMLElement[] {
    return inside(this.dialog ?? this.stage).filter((element) => element.matches(selector)) as HTMLElement[];
  }

  /** Draws all that is due. It never lets a task run, so whatever happens meanwhile is the game's doing. */
  async settle(): Promise<void> {
    do {
      while (this.draw());
      for (let turn = 0; turn < MICROTASKS; turn++) await Promise.resolve();
    } while (this.draw());
  }

  async wait(milliseconds: number): Promise<void> {
    this.clock.advance(milliseconds);
    await this.settle();
  }

  async start(): Promise<void> {
    this.game.focus({ preventScroll: true });
    this.game.start();
    await this.settle();
    expect(this.game.state === 'playing', `start() left it ${this.scene.status}`);
  }

  /** Plays on through a known game, with no controls, to the moment of one of its moves or to its end. */
  async follow({ moves }: Recording, until = moves.length): Promise<void> {
    for (const [index, { t, type, value, text }] of moves.slice(0, until + 1).entries()) {
      if (index < this.moves.length) continue;
      this.clock.advance(Math.max(0, t - this.game.playTime));
      // A timeout has played itself by now.
      if (index < until && index === this.moves.length) this.scene.move(type, value, text);
    }
    await this.settle();
  }

  /** The stage as a viewer would see it, and so without the player's own controls and records. */
  async picture(): Promise<string> {
    const { game } = this;
    const pretence = new Replacements();
    // Some phrases depend on what the player last used.
    game.dispatchEvent(new PointerEvent('pointerdown', MOUSE));
    pretence.set(game, 'scene', { ...this.scene, isReplay: true, unranked: '' });
    pretence.set(game['play'], 'isUnderWay', false);
    game.requestUpdate();
    await this.settle();
    const picture = inside(this.stage).map(describe).join('');
    pretence.restore();
    game.requestUpdate();
    await this.settle();
    return picture;
  }

  /** False if there was nothing to draw. */
  private draw(): boolean {
    const elements = [this.game, ...inside(this.game)];
    const due = (elements as LitElement[]).filter((each) => each.isUpdatePending && each.isConnected);
    for (const element of due) element['performUpdate']();
    // The focus stops on its way for screen readers to hear, until any key is pressed.
    if (!due.length && elements.some((element) => element.hasAttribute('data-arriving')))
      focusedElement().dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));
    return due.length > 0;
  }
}
