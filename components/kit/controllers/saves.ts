import type { ReactiveController, ReactiveElement } from 'lit';
import { freshSeed } from '../../elements/core/seed.js';
import { SafeStorage } from '../../platform/storage.js';
import { isRecord, type Recording, replay } from '../../rules/game.js';
import { pickVersion, readRecording } from '../../rules/recording.js';
import { isRound, type Round } from '../../rules/round.js';
import type { Play } from './play.js';
import type { Records } from './records.js';

export interface Saved<State, Options> {
  /** To hand to `play.begin`. */
  readonly recording: Recording<Options>;
  /** The round that it was dealt, if any, to hand to `play.begin` too. */
  readonly round?: Round;
  readonly state: State;
  /** What was written with it, unchecked. */
  readonly notes: Readonly<Record<string, unknown>>;
}

/** The player's one saved game. Every write is signed, so that a tab can tell when another has had the game. */
export class SaveSlot<State, Options> implements ReactiveController {
  /** Whether the game under way has been saved. */
  isWritten = false;

  private readonly storage = new SafeStorage();
  private key = '';
  private signature = '';

  constructor(
    host: ReactiveElement,
    private readonly play: Pick<Play<State, Options>, 'versions' | 'recording' | 'round'>,
    private readonly records: Records,
    private readonly name = (): string => 'save',
  ) {
    host.addController(this);
  }

  /** What it holds: this game as this tab wrote it, this game as another tab has it, or another game. */
  get holds(): 'own' | 'continued' | 'another' | undefined {
    const { signature, recording } = this.storage.record(this.key);
    if (!isRecord(recording)) return undefined;
    if (signature === this.signature) return 'own';
    return this.isWritten && recording.seed === this.play.recording?.seed ? 'continued' : 'another';
  }

  /** The saved game, if it is valid and unfinished. */
  read(): Saved<State, Options> | undefined {
    const { recording: raw, round, ...notes } = this.storage.record(this.records.keyOf(this.name()));
    const rules = pickVersion(this.play.versions, isRecord(raw) && raw.rules);
    const recording = readRecording(rules, raw);
    if (typeof recording === 'string') return undefined;
    const state = replay(rules, recording) as State;
    if (rules.phase(state) === 'over') return undefined;
    return { recording, round: isRound(round) ? round : undefined, state, notes };
  }

  /** Empties the slot for a game that has just begun. */
  take(): void {
    this.key = this.records.keyOf(this.name());
    this.signature = freshSeed();
    this.isWritten = false;
    this.storage.delete(this.key);
  }

  /** Saves the game under way, with its round. False if this browser cannot keep it. */
  write(notes: object = {}): boolean {
    const { storage, key, signature, play } = this;
    this.isWritten = storage.set(key, { ...notes, recording: play.recording, round: play.round, signature });
    // An older save would let the player take moves back.
    if (!this.isWritten) storage.delete(key);
    return this.isWritten;
  }

  /** Deletes this tab's save, and no other. */
  clear(): void {
    if (this.holds === 'own') this.storage.delete(this.key);
  }

  /** The save of a guest who has registered is moved, and this follows it. */
  hostUpdate(): void {
    const key = this.records.keyOf(this.name());
    if (key !== this.key && this.holds !== 'own') this.key = key;
  }
}
