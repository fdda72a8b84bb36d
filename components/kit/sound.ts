export interface Note {
  /** In semitones, as MIDI counts them: 69 is 440 Hz. */
  readonly pitch: number;
  /** Seconds from the start of the phrase. */
  readonly at?: number;
  readonly seconds: number;
  readonly wave?: OscillatorType;
  readonly volume?: number;
  /** The pitch to glide to. */
  readonly slideTo?: number;
}

export interface Tune {
  readonly notes: readonly Note[];
  /** The length of one pass. */
  readonly seconds: number;
}

const ATTACK_SECONDS = 0.008;
/** Audio that has not begun by now is blocked, and would play all that it was given at once on the next tap. */
const OPENING_MS = 300;
const TUNE_SAMPLE_RATE = 22_050;

export const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** Notes of equal length, one after another. */
export function run(pitches: readonly number[], step: number, style: Partial<Note> = {}): Note[] {
  return pitches.map((pitch, index) => ({ pitch, at: index * step, seconds: step * 2, ...style }));
}

function schedule(context: BaseAudioContext, output: AudioNode, notes: readonly Note[]): void {
  for (const { pitch, at = 0, seconds, wave = 'triangle', volume = 0.2, slideTo } of notes) {
    const start = context.currentTime + at;
    const oscillator = new OscillatorNode(context, { type: wave });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency.setValueAtTime(hertz(pitch), start);
    if (slideTo) oscillator.frequency.exponentialRampToValueAtTime(hertz(slideTo), start + seconds);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(start + seconds);
  }
}

/** One element's synthesiser. Whatever goes wrong with audio, the game goes on in silence. */
export class Sound {
  private context?: AudioContext;
  /** When the context was opened, or was last found running. */
  private soundAt = 0;
  private tune?: Tune;
  private loop?: AudioBufferSourceNode;

  constructor(private readonly isMuted: () => boolean) {}

  /** Hands the audio context to `build`, for sounds that are more than notes. */
  synthesise(build: (context: AudioContext) => void): void {
    if (this.isMuted()) return;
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

  /** Loops a tune, or stops the music when given none. It is rendered once, so looping needs no timer. */
  music(wanted?: Tune): void {
    const tune = this.isMuted() ? undefined : wanted;
    if (tune === this.tune) return;
    this.loop?.disconnect();
    this.loop = undefined;
    this.tune = tune;
    if (!tune) return;
    this.synthesise((context) => {
      const studio = new OfflineAudioContext(
        1,
        Math.round(tune.seconds * TUNE_SAMPLE_RATE),
        TUNE_SAMPLE_RATE,
      );
      const loop = new AudioBufferSourceNode(context, { loop: true });
      this.loop = loop;
      schedule(studio, studio.destination, tune.notes);
      studio
        .startRendering()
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

  private close(): void {
    // The music goes with its context, and starts again when it is next asked for.
    if (this.loop) this.loop = this.tune = undefined;
    this.context?.close().catch(() => undefined);
    this.context = undefined;
  }
}
