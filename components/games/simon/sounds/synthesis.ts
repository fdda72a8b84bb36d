// The few parts that every voice is built from.
import { createRandom } from '../../../rules/index.js';

/** Enough for these voices, and half the work of the usual rate: they are recorded during play. */
export const SAMPLE_RATE = 22_050;

/** Gives a sound's next sample. `progress` runs from 0 to 1 over its length. */
export type Signal = (progress: number) => number;

/** Makes a signal afresh, since a signal has state. */
export type Voice = () => Signal;

const LOUDNESS = 0.11;
const HIGHEST_PEAK = 0.5;
const FADE_IN_SAMPLES = 0.003 * SAMPLE_RATE;
const FADE_OUT_SAMPLES = 0.04 * SAMPLE_RATE;

/** Glides through values that are evenly spaced over the sound. */
export function contour(...values: readonly number[]): Signal {
  return (progress) => {
    const place = progress * (values.length - 1);
    const from = values[Math.floor(place)] ?? 0;
    return from + ((values[Math.ceil(place)] ?? from) - from) * (place % 1);
  };
}

/** Gives how far through its cycle a wave is, from 0 to 1, at a frequency that may change. */
export function phasor(): (hertz: number) => number {
  let phase = 0;
  return (hertz) => (phase = (phase + hertz / SAMPLE_RATE) % 1);
}

export const sine = (phase: number): number => Math.sin(2 * Math.PI * phase);

export function noise(): () => number {
  const random = createRandom('breath');
  return () => random.below(2001) / 1000 - 1;
}

/** A band-pass filter that rings as a throat or a mouth does. */
export function resonator(bandwidth: number): (input: number, hertz: number) => number {
  const radius = Math.exp((-Math.PI * bandwidth) / SAMPLE_RATE);
  let [in1, in2, out1, out2] = [0, 0, 0, 0];
  return (input, hertz) => {
    const feedback = 2 * radius * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE) * out1 - radius ** 2 * out2;
    out2 = out1;
    out1 = (1 - radius) * (input - in2) + feedback;
    in2 = in1;
    in1 = input;
    return out1;
  };
}

/** A voice's samples, as loud as any other's and with no click at either end. */
export function record(voice: Voice, seconds: number): Float32Array<ArrayBuffer> {
  const signal = voice();
  const length = Math.round(seconds * SAMPLE_RATE);
  const samples = new Float32Array(length);
  let energy = 0;
  for (let index = 0; index < length; index++) {
    const fade = Math.min(1, index / FADE_IN_SAMPLES, (length - 1 - index) / FADE_OUT_SAMPLES);
    const sample = signal(index / length) * fade;
    samples[index] = sample;
    energy += sample * sample;
  }
  const gain = LOUDNESS / Math.sqrt(energy / length);
  // Spikes are rounded off, which leaves room for two sounds at once.
  return samples.map((sample) => HIGHEST_PEAK * Math.tanh((sample * gain) / HIGHEST_PEAK));
}
