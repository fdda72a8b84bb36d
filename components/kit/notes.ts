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
const TUNE_SAMPLE_RATE = 22_050;

export const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** Notes of equal length, one after another. */
export function run(pitches: readonly number[], step: number, style: Partial<Note> = {}): Note[] {
  return pitches.map((pitch, index) => ({ pitch, at: index * step, seconds: step * 2, ...style }));
}

export function schedule(context: BaseAudioContext, output: AudioNode, notes: readonly Note[]): void {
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

const renderedTunes = new WeakMap<Tune, Promise<AudioBuffer>>();

/** One pass of a tune, which is worked out only once. */
export function perform(tune: Tune): Promise<AudioBuffer> {
  if (!renderedTunes.has(tune)) {
    const context = new OfflineAudioContext(1, Math.round(tune.seconds * TUNE_SAMPLE_RATE), TUNE_SAMPLE_RATE);
    schedule(context, context.destination, tune.notes);
    renderedTunes.set(tune, context.startRendering());
  }
  return renderedTunes.get(tune) as Promise<AudioBuffer>;
}
