import type { ReactiveController, ReactiveElement } from 'lit';
import { type Note, perform, schedule, type Tune } from '../notes.js';

/** Audio that has not begun by now is blocked, and would play all that it was given at once on the next tap. */
const OPENING_MS = 300;

/** One element's synthesiser. Whatever goes wrong with audio, the game goes on in silence. */
export class Sound implements ReactiveController {
  private context?: AudioContext;
  /** When the context was opened, or was last found running. */
  private soundAt = 0;
  private tune?: Tune;
  private loop?: AudioBufferSourceNode;

  constructor(
    private readonly host: ReactiveElement,
    private readonly wanted: { isMuted(): boolean; music(): Tune | undefined },
  ) {
    host.addController(this);
  }

  private get isSilent(): boolean {
    return this.wanted.isMuted() || !this.host.isConnected || document.hidden;
  }

  /** Hands the audio context to `build`, for sounds that are more than notes. */
  synthesise(build: (context: AudioContext) => void): void {
    if (this.isSilent) return;
    try {
      if (this.context?.state !== 'running' && performance.now() - this.soundAt > OPENING_MS) this.close();
      if (!this.context || this.context.state === 'running') this.soundAt = performance.now();
      this.context ??= new AudioContext();
      // A browser may refuse until the next tap, so every sound asks again.
      if (this.context.state !== 'running') this.context.resume().catch(() => undefined);
      build(this.context);
    } catch {
      // No audio here.
    }
  }

  play(notes: readonly Note[]): void {
    this.synthesise((context) => schedule(context, context.destination, notes));
  }

  /** Loops a tune, or stops the music when given none. As one buffer, it needs no timer. */
  private music(tune?: Tune): void {
    if (tune === this.tune) return;
    this.loop?.disconnect();
    this.loop = undefined;
    this.tune = tune;
    if (!tune) return;
    this.synthesise((context) => {
      const loop = new AudioBufferSourceNode(context, { loop: true });
      this.loop = loop;
      perform(tune)
        .then((buffer) => {
          if (this.loop !== loop) return;
          loop.buffer = buffer;
          loop.connect(context.destination);
          loop.start();
        })
        .catch(() => undefined);
    });
  }

  /** Silences everything and lets go of the audio device. */
  stop(): void {
    this.music();
    this.close();
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.stopIfHidden);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.stopIfHidden);
    this.stop();
  }

  hostUpdated(): void {
    if (this.isSilent) this.stop();
    else this.music(this.wanted.music());
  }

  private readonly stopIfHidden = (): unknown => document.hidden && this.stop();

  private close(): void {
    // The music goes with its context, and starts again when it is next asked for.
    if (this.loop) this.loop = this.tune = undefined;
    this.context?.close().catch(() => undefined);
    this.context = undefined;
  }
}
