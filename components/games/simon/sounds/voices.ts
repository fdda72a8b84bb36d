import { hertz } from '../../../kit/index.js';
import {
  contour,
  noise,
  phasor,
  resonator,
  SAMPLE_RATE,
  type Signal,
  sine,
  type Voice,
} from './synthesis.js';

export interface SoundSet {
  readonly pads: readonly Voice[];
  readonly mistake: Voice;
}

/** A square wave with its edge taken off: the first three odd harmonics. */
function beep(...pitches: readonly number[]): Voice {
  return () => {
    const [cycle, pitch] = [phasor(), contour(...pitches)];
    return (progress) => {
      const phase = cycle(hertz(pitch(progress)));
      return sine(phase) + sine(3 * phase) / 5 + sine(5 * phase) / 14;
    };
  };
}

/** A string plucked near its end, as a pulse that runs up and down a delay line and dulls as it goes. */
function string(pitch: number): () => number {
  const period = SAMPLE_RATE / hertz(pitch);
  const [quill, fraction, pluckAt] = [noise(), period % 1, 0.11];
  const line = Float32Array.from(
    { length: Math.floor(period) },
    (_, index) => (index < period * pluckAt ? 1 : 0) - pluckAt + quill() * 0.2,
  );
  const sustain = 0.04 ** (1 / hertz(pitch));
  let [place, previous] = [0, 0];
  return () => {
    const sample = line[place] ?? 0;
    line[place] = sustain * (sample * (1 - fraction) + previous * fraction);
    place = (place + 1) % line.length;
    return (previous = sample);
  };
}

/** Each key plucks two strings in near unison and one an octave up. */
function harpsichord(...pitches: readonly number[]): Voice {
  return () => {
    const strings = pitches.flatMap((pitch) => [pitch, pitch + 0.05, pitch + 12].map(string));
    return () => strings.reduce((sum, next) => sum + next(), 0);
  };
}

/** Each list is a contour over the length of the call. */
interface Call {
  /** In hertz. */
  readonly pitch: readonly number[];
  readonly volume: readonly number[];
  /** The resonances of the mouth in hertz, which make the vowel. */
  readonly formants: readonly (readonly number[])[];
  /** A shake in both pitch and volume. */
  readonly quaver?: { readonly hertz: number; readonly depth: number };
  /** How much one cycle's length differs from the next, from 0 to 1. */
  readonly roughness?: number;
  readonly breath?: number;
}

/** A buzz, from vocal folds or lips, shaped by a mouth. */
function call({ pitch, volume, formants, quaver, roughness = 0.02, breath = 0.05 }: Call): Voice {
  return (): Signal => {
    const [folds, shake, air] = [phasor(), phasor(), noise()];
    const [pitchAt, volumeAt] = [contour(...pitch), contour(...volume)];
    const mouth = formants.map((path, index) => ({
      ring: resonator(110 + 70 * index),
      at: contour(...path),
    }));
    let [lastPhase, wobble] = [0, 0];
    return (progress) => {
      const tremble = quaver ? sine(shake(quaver.hertz)) * quaver.depth : 0;
      const phase = folds(pitchAt(progress) * (1 + wobble + tremble / 12));
      if (phase < lastPhase) wobble = air() * roughness;
      lastPhase = phase;
      const buzz = 1 - 2 * phase + air() * breath * (1 - phase);
      const voiced = mouth.reduce((sum, { ring, at }) => sum + ring(buzz, at(progress)), 0);
      return voiced * volumeAt(progress) * (1 + tremble);
    };
  };
}

const COW = call({
  pitch: [105, 128, 142, 140, 130, 98],
  volume: [0.3, 0.6, 1, 1, 0.8, 0.2],
  formants: [
    [220, 300, 430, 450, 380, 260],
    [600, 700, 860, 880, 760, 620],
  ],
});

const SHEEP = call({
  pitch: [270, 325, 320, 310, 285],
  volume: [0.5, 1, 1, 0.8, 0.3],
  formants: [[450, 820, 850, 850, 780], [1300, 1750, 1800, 1750, 1650], [2750]],
  quaver: { hertz: 11, depth: 0.6 },
  breath: 0.3,
});

const DUCK = call({
  pitch: [215, 260, 235, 190, 200, 205, 245, 220, 175],
  volume: [0.4, 1, 0.9, 0, 0, 0.6, 1, 0.7, 0],
  formants: [[700, 1150, 1100, 800, 700, 800, 1150, 1050, 750], [1750], [2700]],
  roughness: 0.09,
  breath: 0.4,
});

const CAT = call({
  pitch: [520, 700, 760, 700, 590, 450],
  volume: [0.2, 0.8, 1, 1, 0.6, 0.1],
  formants: [[500, 750, 1250, 1300, 900, 600], [2600, 2500, 2100, 1700, 1300, 1000], [3400]],
  roughness: 0.008,
});

const DONKEY = call({
  pitch: [620, 780, 800, 760, 210, 200, 185, 170, 140],
  volume: [0.2, 0.6, 0.6, 0, 0.9, 1, 1, 0.8, 0.2],
  formants: [
    [700, 780, 780, 700, 720, 700, 650, 600, 550],
    [2400, 2400, 2400, 1800, 1150, 1100, 1050, 1000, 950],
  ],
  roughness: 0.07,
  breath: 0.5,
});

/** Lips flap slowly and unevenly, and spit. */
function raspberry(cheeks: number, ...pitch: readonly number[]): Voice {
  return call({
    pitch,
    volume: [0.8, 1, 0.85, 1, 0.5],
    formants: [[cheeks, cheeks * 1.25, cheeks * 0.9], [cheeks * 3], [2900]],
    quaver: { hertz: 27, depth: 0.45 },
    roughness: 0.2,
    breath: 0.55,
  });
}

/** The pitched sets spell a chord, so that any sequence is a tune. It has no octave, which would sound alike. */
export const SOUND_SETS = {
  beeps: { pads: [72, 69, 65, 62].map((pitch) => beep(pitch)), mistake: beep(52, 51, 47, 40) },
  harpsichord: {
    pads: [67, 64, 60, 57].map((pitch) => harpsichord(pitch)),
    mistake: harpsichord(45, 46, 51),
  },
  farm: { pads: [CAT, DUCK, SHEEP, COW], mistake: DONKEY },
  raspberries: {
    pads: [
      raspberry(620, 190, 230, 330),
      raspberry(480, 150, 135, 105),
      raspberry(380, 70, 105, 70),
      raspberry(260, 48, 42, 38),
    ],
    mistake: raspberry(330, 170, 110, 60, 34, 18),
  },
} satisfies Record<string, SoundSet>;
