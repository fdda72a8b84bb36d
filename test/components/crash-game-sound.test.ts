import { expect } from 'chai';
import { bigSide } from '../../components/rules/crash/track.js';
import { mountCrash, points, SEED } from './crash-support.js';
import { announced, button, click, press, replace } from './support.js';

/** The pitch in hertz of each note that is played, and the audio contexts that are open. */
function listen() {
  const heard = { pitches: [], open: new Set() };
  const { setValueAtTime } = AudioParam.prototype;
  replace(AudioParam.prototype, 'setValueAtTime', {
    value(value, time) {
      if (value) heard.pitches.push(Math.round(value));
      return setValueAtTime.call(this, value, time);
    },
  });
  replace(window, 'AudioContext', {
    value: class extends AudioContext {
      isOpen = heard.open.add(this);
      close() {
        heard.open.delete(this);
        return super.close();
      }
    },
  });
  return heard;
}

describe('<crash-game> by ear', () => {
  it('says and sounds which side is big, and then cues the jump', async () => {
    const heard = listen();
    const { game, advance } = await mountCrash();
    await press('Space');
    for (let turn = 0; turn < 6; turn++) {
      const isLeft = bigSide(SEED, turn) === 0;
      await advance(500);
      expect(announced(game)).to.equal(`${isLeft ? 'Left' : 'Right'} is big. Points: ${turn}.`);
      expect(heard.pitches.at(-1)).to.equal(isLeft ? 165 : 659);
      await advance(40);
      expect(heard.pitches.at(-1)).to.equal(1760);
      await advance(180);
      await press(isLeft ? 'o' : 'p');
      await advance(1280);
    }
    expect(game.state).to.equal('playing');
  });

  it('is silent when muted', async () => {
    const heard = listen();
    const { game, score } = await mountCrash();
    await click(button(game, 'Mute'));
    await score(1);
    expect([points(game), heard.pitches]).to.deep.equal([1, []]);
  });
});
