import { freshSeed } from '../../elements/core/seed.js';
import { store, storedRecord } from '../../elements/core/storage.js';
import { type ChameleonState, levelOf } from '../../rules/chameleon/rules.js';
import { isRecord, type Move } from '../../rules/game.js';
import { type Save, whyNoEntry } from './saved-game.js';

/**
 * Keeps one game in the player's one save as it is played. Every write is signed, so that a tab can tell when another
 * has had the game, and could have been shown its level.
 */
export class SaveSlot {
  private readonly signature = freshSeed();
  private isWritten = false;

  /** Takes the slot from whatever game was in it. */
  constructor(
    private key: string,
    public save: Save,
  ) {
    store(key, undefined);
    if (save.recording.moves.length) this.write();
  }

  /** What the slot holds: this game as this tab wrote it, this game as another tab has it, or another game. */
  get holds(): 'own' | 'continued' | 'another' | undefined {
    const { signature, recording } = storedRecord(this.key);
    if (!isRecord(recording)) return undefined;
    if (signature === this.signature) return 'own';
    return this.isWritten && recording.seed === this.save.recording.seed ? 'continued' : 'another';
  }

  /** Notes the game as it stands at `time`, after `move` if one was played. */
  follow(game: ChameleonState, time: number, move?: Move): void {
    const { holds, save } = this;
    const recording = { ...save.recording, moves: [...save.recording.moves, ...(move ? [move] : [])] };
    const wasTaken = this.isWritten && holds !== 'own';
    const why = save.why ?? (wasTaken ? 'whyOtherTab' : whyNoEntry(game, recording));
    this.save = { ...save, recording, why, shown: time >= game.sequence.showAt };
    if (holds && holds !== 'own') return;
    if (game.ending) this.clear();
    else if (this.isWritten || levelOf(game) > 1) this.write();
  }

  /** False if this browser cannot keep it. */
  write(): boolean {
    this.isWritten = store(this.key, { ...this.save, ranked: !this.save.why, signature: this.signature });
    // An older save would say that a level had not been shown.
    if (!this.isWritten) store(this.key, undefined);
    return this.isWritten;
  }

  /** Goes on under another key, unless the save is still under this one. */
  moveTo(key: string): void {
    if (this.holds !== 'own') this.key = key;
  }

  /** Deletes this tab's save, and no other. */
  clear(): void {
    if (this.holds === 'own') store(this.key, undefined);
  }
}
