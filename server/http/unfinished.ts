import { LARGE_BODY_BYTES, SECOND, UNFINISHED_BYTES } from '../limits.js';
import { Refusal } from '../refusal.js';

/** What it costs to keep a chunk at all, so that a body sent a byte at a time is counted fairly. */
const CHUNK_OVERHEAD = 512;
/** A large body does not push out one this new. Otherwise a flood would be read in full, only to be thrown away. */
const GRACE_MS = SECOND;

export const tooBusy = (): Refusal =>
  new Refusal('unavailable', 'Too many uploads are under way. Please try again soon.', 5);

/** A body that is still arriving. All of them share `UNFINISHED_BYTES` of the process's memory. */
export class Unfinished {
  private static readonly all = new Set<Unfinished>();
  private static held = 0;

  private readonly began = performance.now();
  private chunks: Buffer[] = [];
  private held = 0;

  /** `cutOff` is called if it must give way, and has then been released. */
  constructor(private readonly cutOff: () => void) {
    Unfinished.all.add(this);
  }

  /** Whether a body that says it has so many bytes should come back later. A small one never has to. */
  static mustWait(bytes = 0): boolean {
    return (
      bytes > LARGE_BODY_BYTES &&
      Unfinished.held + bytes > UNFINISHED_BYTES &&
      performance.now() - Unfinished.costliest().began < GRACE_MS
    );
  }

  add(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.held += chunk.length + CHUNK_OVERHEAD;
    Unfinished.held += chunk.length + CHUNK_OVERHEAD;
    while (Unfinished.held > UNFINISHED_BYTES) {
      const costliest = Unfinished.costliest();
      costliest.release();
      costliest.cutOff();
    }
  }

  /** Gives up its memory, and hands over what had arrived. */
  release(): Buffer[] {
    const { chunks } = this;
    Unfinished.all.delete(this);
    Unfinished.held -= this.held;
    this.chunks = [];
    this.held = 0;
    return chunks;
  }

  /** By size times age. Refusing every newcomer instead would let those who never finish keep everyone else out. */
  private static costliest(): Unfinished {
    const now = performance.now();
    const cost = ({ held, began }: Unfinished): number => held * (now - began);
    return [...Unfinished.all].reduce((worst, each) => (cost(each) > cost(worst) ? each : worst));
  }
}
