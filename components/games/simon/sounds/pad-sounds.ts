import { run, type Sound } from '../../../kit/index.js';
import type { SimonSettings } from '../game.js';
import { record, SAMPLE_RATE, type Voice } from './synthesis.js';
import { SOUND_SETS, type SoundSet } from './voices.js';

const PRESS_SECONDS = 0.35;
const MISTAKE_SECONDS = 0.9;
const FANFARE = run([72, 76, 79, 84, 88], 0.09).map((note) => ({
  ...note,
  at: (note.at ?? 0) + PRESS_SECONDS,
}));

/** By voice and length. Recording takes about a frame, which would delay a pad's light if it were done each time. */
const takes = new Map<Voice, Record<number, AudioBuffer>>();

function take(voice: Voice, seconds: number): AudioBuffer {
  const known = takes.get(voice)?.[seconds];
  if (known) return known;
  const samples = record(voice, seconds);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  takes.set(voice, { ...takes.get(voice), [seconds]: buffer });
  return buffer;
}

/** The game's sounds, in whichever set is chosen at the moment that each is made. */
export class PadSounds {
  constructor(
    private readonly sound: Sound,
    private readonly chosen: () => SimonSettings['sounds'],
  ) {}

  private get set(): SoundSet | undefined {
    const name = this.chosen();
    return name === 'silence' ? undefined : SOUND_SETS[name];
  }

  /** Some browsers start audio only during a tap, and the first step comes a second after one. */
  warmUp(): void {
    if (this.set) this.sound.synthesise(() => undefined);
  }

  pad(pad: number, seconds = PRESS_SECONDS): void {
    this.sing(this.set?.pads[pad], seconds);
  }

  mistake(): void {
    this.sing(this.set?.mistake, MISTAKE_SECONDS);
  }

  fanfare(): void {
    if (this.set) this.sound.play(FANFARE);
  }

  private sing(voice: Voice | undefined, seconds: number): void {
    if (!voice) return;
    this.sound.synthesise((context) => {
      const source = new AudioBufferSourceNode(context, { buffer: take(voice, seconds) });
      source.connect(context.destination);
      source.start();
    });
  }
}
