import { expect } from 'chai';
import { record, SAMPLE_RATE } from '../../components/games/simon/sounds/synthesis.js';
import { SOUND_SETS } from '../../components/games/simon/sounds/voices.js';

/** How alike two stretches of sound are, from -1 to 1. */
function likeness(a, b) {
  const dot = (x, y) => x.reduce((sum, sample, index) => sum + sample * y[index], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

describe('Simon’s sounds', () => {
  for (const [name, { pads, mistake }] of Object.entries(SOUND_SETS)) {
    it(`${name} are five different sounds, equally loud, with no clipping and no clicks`, () => {
      const sounds = [...pads, mistake].map((voice) => record(voice, 0.3));
      expect(sounds).to.have.length(5);
      for (const [index, samples] of sounds.entries()) {
        const loudness = Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
        expect(loudness).to.be.within(0.08, 0.12);
        expect(samples.every((sample) => Math.abs(sample) < 0.5)).to.equal(true);
        expect([samples[0], samples.at(-1)].map(Math.abs)).to.deep.equal([0, 0]);
        for (const other of sounds.slice(0, index)) expect(likeness(samples, other)).to.be.below(0.5);
      }
    });
  }

  it('has a harpsichord that is in tune', () => {
    for (const [pad, hertz] of [392, 329.63, 261.63, 220].entries()) {
      const samples = record(SOUND_SETS.harpsichord.pads[pad], 0.3);
      // Ten periods on, a note that is a tenth of a semitone out no longer matches itself.
      const lag = Math.round((10 * SAMPLE_RATE) / hertz);
      expect(likeness(samples.slice(2000, 4000), samples.slice(2000 + lag, 4000 + lag))).to.be.above(0.85);
    }
  });
});
