import type { ReactiveController, ReactiveElement } from 'lit';
import type { Clock } from '../../platform/clock.js';
import type { Say } from '../../elements/core/phrases.js';
import type { Moment } from '../../elements/pairs-playback/timeline.js';
import { IllegalMove, type Move, outcomeOf, type Recording, replay, type Rules } from '../../rules/game.js';
import { pickVersion } from '../../rules/recording.js';
import type { Round } from '../../rules/round.js';
import { PairsMoveEvent, PairsOverEvent, PairsStateEvent } from '../events.js';
import type { Change, GameState, NextChange } from '../game.js';
import { RunningGame } from './running-game.js';

type Host = ReactiveElement & { state: GameState; readonly clock: Clock };

/** Why a game is unranked: a phrase, or the page's own words. */
export type Reason<Key extends string> = Key | { readonly text: string };

interface Played<State> {
  readonly move: Move;
  readonly before: State;
}

interface Hooks<State, Key extends string> {
  readonly say: Say<Key>;
  nextChange(state: State, time: number): NextChange;
  changed(change: Change<State>): void;
}

/** The game on show, whether it is being played or replayed. It pauses when it is hidden or removed. */
export class Play<
  State = unknown,
  Options = unknown,
  Key extends string = string,
> implements ReactiveController {
  rules: Rules<State, Options>;
  state?: State;
  /** The play time that is being shown. */
  time = 0;
  /** Paused only for a dialog, or for what it has to load, after which it goes on. */
  isHeld = false;
  /** Why the game is unranked. A game that loses its rank sets it. */
  whyUnranked?: Reason<Key>;
  /** The round that the game was dealt, without its moves and play time. Undefined if the page gave none. */
  round?: Round;

  private run?: RunningGame<State, Options>;

  constructor(
    private readonly host: Host,
    readonly versions: readonly Rules<State, Options>[],
    private readonly hooks: Hooks<State, Key>,
  ) {
    this.rules = pickVersion(versions);
    host.addController(this);
  }

  /** The game so far. A replay has none. */
  get recording(): Recording<Options> | undefined {
    return this.run?.recording;
  }

  /** Whether a game is being played, and has yet to end. */
  get isUnderWay(): boolean {
    return Boolean(this.run) && this.host.state !== 'over';
  }

  get isRanked(): boolean {
    return Boolean(this.run) && !this.whyUnranked;
  }

  /** Why the game is unranked, in words. */
  get reason(): string | undefined {
    const why = this.whyUnranked;
    return typeof why === 'string' ? this.hooks.say(why) : why?.text;
  }

  /** The round with its moves and play time at this instant, from which the game can be resumed. */
  get roundSoFar(): Round | undefined {
    const { run } = this;
    return run && { ...this.round, seed: run.recording.seed, moves: run.recording.moves, elapsed: run.now() };
  }

  /** The play time at this instant. */
  now(): number {
    return this.run?.now() ?? this.time;
  }

  /** Plays on from the end of a recording, which for a new game has no moves. */
  begin(recording: Recording<Options>, whyUnranked?: Reason<Key>, round?: Round): void {
    const rules = pickVersion(this.versions, recording.rules);
    const state = replay(rules, recording);
    if (state instanceof IllegalMove) throw new Error(state.reason);
    this.drop();
    const listener = {
      nextChange: this.hooks.nextChange,
      changed: (played?: Played<State>): void => this.follow(run, played),
    };
    const run = new RunningGame(rules, recording, state, this.host.clock, listener, round?.elapsed);
    this.run = run;
    this.round = round && { ...round, moves: undefined, elapsed: undefined };
    this.whyUnranked = whyUnranked;
    this.moveOn(rules, state, run.time);
    this.tell('begin', state);
    run.setPaused(this.isHeld || document.hidden || !this.host.isConnected);
  }

  /** Plays a move now, even while paused. False when the rules refuse it, and in a replay. */
  move(type: string, value?: number, text?: string): boolean {
    return this.run?.move(type, value, text) ?? false;
  }

  pause(): void {
    this.isHeld = false;
    this.host.requestUpdate();
    if (this.host.state === 'playing') this.run?.setPaused(true);
  }

  resume(): void {
    this.isHeld = false;
    if (this.host.state === 'paused') this.run?.setPaused(false);
  }

  /** Pauses a game that is playing or just beginning, and notes that it should go on afterwards. */
  hold(): void {
    const { state } = this.host;
    if (state !== 'playing' && !(state === 'idle' && this.run)) return;
    this.pause();
    this.isHeld = true;
  }

  /** Leaves the game with no ending. */
  drop(): void {
    const { state, roundSoFar } = this;
    this.run?.dispose();
    this.run = this.state = this.whyUnranked = this.round = undefined;
    this.isHeld = false;
    this.host.state = 'idle';
    if (state !== undefined) this.tell('drop', state);
    this.time = 0;
    this.host.requestUpdate();
    if (roundSoFar) this.host.dispatchEvent(new PairsStateEvent('idle', roundSoFar));
  }

  /** Shows a moment of a replay. */
  show(rules: Rules<State, Options>, { game: state, time, since = time, played }: Moment<State>): void {
    this.moveOn(rules, state, time);
    this.host.state = rules.phase(state);
    if (time > since) this.tell('time', state, since);
    if (played) this.tellMove(state, played);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.pauseIfHidden);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.pauseIfHidden);
    this.pause();
  }

  private readonly pauseIfHidden = (): unknown => document.hidden && this.pause();

  private moveOn(rules: Rules<State, Options>, state: State, time: number): void {
    this.rules = rules;
    this.state = state;
    this.time = time;
    this.host.requestUpdate();
  }

  private follow(run: RunningGame<State, Options>, played?: Played<State>): void {
    const { host, rules, time: since } = this;
    const { state, time, recording } = run;
    const [was, phase] = [host.state, rules.phase(state)];
    this.moveOn(rules, state, time);
    host.state = run.paused && phase === 'playing' ? 'paused' : phase;
    if (time > since) this.tell('time', played?.before ?? state, since);
    // A reaction may have dropped the game.
    if (this.run !== run) return;
    if (was === 'playing' && host.state === 'paused') this.tell('pause', state);
    if (was === 'paused' && host.state === 'playing') this.tell('resume', state);
    if (played) this.tellMove(state, played);
    // All are made first, since a listener may start another game.
    const { reason, roundSoFar: round = { seed: recording.seed } } = this;
    const events = [
      played && new PairsMoveEvent(recording),
      was !== host.state && new PairsStateEvent(host.state, round),
      played && phase === 'over' && new PairsOverEvent(recording, outcomeOf(rules, state), round, reason),
    ];
    for (const event of events) if (event) host.dispatchEvent(event);
  }

  private tell(type: Exclude<Change<State>['type'], 'move'>, state: State, since = this.time): void {
    this.hooks.changed({ type, state, before: state, time: this.time, since });
  }

  private tellMove(state: State, played: Played<State>): void {
    this.hooks.changed({ type: 'move', state, ...played, time: this.time, since: this.time });
  }
}
