import { advance, IllegalMove, type Move, type Recording, type Rules, TIMEOUT } from '../../rules/game.js';
import type { Cancel, Clock } from '../../platform/clock.js';
import type { NextChange } from '../game.js';

interface Listener<State> {
  nextChange(state: State, time: number): NextChange;
  /** Time passed, or a move was played; `before` is the state that it was played on. */
  changed(played?: { readonly move: Move; readonly before: State }): void;
}

/** One game in progress: its state, its recording, its clock, and the only timer that it ever has. */
export class RunningGame<State, Options> {
  /** The play time as of the latest change. */
  time: number;
  paused = false;

  /** What the clock read, or would have read, at a play time of zero. Undefined while play time stands still. */
  private origin?: number;
  private cancelWake?: Cancel;

  constructor(
    private readonly rules: Rules<State, Options>,
    public recording: Recording<Options>,
    public state: State,
    private readonly clock: Clock,
    private readonly listener: Listener<State>,
    elapsed = 0,
  ) {
    const lastMove = recording.moves.at(-1)?.t ?? 0;
    const latest = rules.phase(state) === 'playing' ? (rules.deadline?.(state) ?? Infinity) : lastMove;
    this.time = Math.max(lastMove, Math.min(Math.floor(elapsed), latest));
  }

  /** The play time at this instant. */
  now(): number {
    if (this.origin === undefined) return this.time;
    const deadline = this.rules.deadline?.(this.state) ?? Infinity;
    return Math.min(Math.max(this.time, Math.floor(this.clock.now() - this.origin)), deadline);
  }

  /** Plays a move now. False when the rules refuse it. */
  move(type: string, value?: number, text?: string): boolean {
    if (this.catchUp()) return false;
    return this.apply({
      t: this.time,
      type,
      ...(value !== undefined && { value }),
      ...(text !== undefined && { text }),
    });
  }

  setPaused(paused: boolean): void {
    if (this.catchUp()) return;
    this.paused = paused;
    this.settle();
  }

  dispose(): void {
    this.cancelWake?.();
  }

  /** Reads the clock. True if time has just run out. */
  private catchUp(): boolean {
    this.time = this.now();
    return this.time === this.rules.deadline?.(this.state) && this.apply({ t: this.time, type: TIMEOUT });
  }

  private apply(move: Move): boolean {
    const before = this.state;
    const after = advance(this.rules, before, move);
    if (after instanceof IllegalMove) return false;
    this.state = after;
    this.recording = { ...this.recording, moves: [...this.recording.moves, move] };
    this.settle({ move, before });
    return true;
  }

  private settle(played?: { move: Move; before: State }): void {
    this.cancelWake?.();
    if (this.paused || this.rules.phase(this.state) !== 'playing') {
      this.origin = undefined;
    } else {
      this.origin ??= this.clock.now() - this.time;
      this.cancelWake = this.scheduleWake();
    }
    this.listener.changed(played);
  }

  private scheduleWake(): Cancel | undefined {
    const wake = (): void => {
      if (!this.catchUp()) this.settle();
    };
    const change = this.listener.nextChange(this.state, this.time);
    if (change === 'frame') return this.clock.nextFrame(wake);
    const due = Math.min(change ?? Infinity, this.rules.deadline?.(this.state) ?? Infinity);
    return due < Infinity ? this.clock.after(Math.max(1, due - this.time), wake) : undefined;
  }
}
