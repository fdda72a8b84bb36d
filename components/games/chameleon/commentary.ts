import { type Change, type Note, type Reaction, run } from '../../kit/index.js';
import { type ChameleonState, levelOf, levelsCleared, litStep } from '../../rules/chameleon/rules.js';
import { colourOf } from './colours.js';
import { cueAt, secondsToGo, shownPad } from './cues.js';
import type { ChameleonScene } from './game.js';

/** A pentatonic scale, so that any order of colours is a tune. */
const PITCHES = [60, 62, 64, 67, 69];
const TICK: Note[] = [{ pitch: 84, seconds: 0.05, wave: 'sine', volume: 0.08 }];
const GULP: Note[] = [{ pitch: 72, slideTo: 91, at: 0.15, seconds: 0.2, wave: 'sine' }];
const OOPS = run([55, 51, 46], 0.14);

/** A marimba's bar: the note, and a short overtone two octaves up. */
function chime(pad: number): Note[] {
  const pitch = PITCHES[pad] as number;
  return [
    { pitch, seconds: 0.7, volume: 0.3 },
    { pitch: pitch + 24, seconds: 0.12, wave: 'sine', volume: 0.06 },
  ];
}

const nameOf = (pad: number, { say, settings }: ChameleonScene): string => say(colourOf(pad, settings.theme));
const dueColour = ({ sequence }: ChameleonState, scene: ChameleonScene): string =>
  nameOf(sequence.steps[sequence.repeated] as number, scene);

export function promptAt(state: ChameleonState, time: number, { say }: ChameleonScene): string {
  return say(cueAt(state, time), { seconds: secondsToGo(state, time), level: levelsCleared(state) });
}

/** What the chameleon says as he talks a player through the first level. */
export function guidance(state: ChameleonState, scene: ChameleonScene): string {
  const { time, say } = scene;
  return cueAt(state, time) === 'turn'
    ? say('guideTurn', { colour: dueColour(state, scene) })
    : say('guideWatch');
}

/** The mistake that ended a game. Empty if none did. */
export function describeMistake(state: ChameleonState, scene: ChameleonScene): string {
  if (state.ending !== 'mistake' || !state.lastPress) return '';
  return scene.say('mistake', {
    pressed: nameOf(state.lastPress.pad, scene),
    colour: dueColour(state, scene),
  });
}

export function commentary(
  change: Change<ChameleonState>,
  scene: ChameleonScene,
  isGuided: boolean,
): Reaction {
  const { type, state, move, time, since } = change;
  const { ending, lastPress, sequence } = state;
  const { say } = scene;
  const [cue, prompt] = [cueAt(state, time), promptAt(state, time, scene)];
  const guide = isGuided ? guidance(state, scene) : '';
  const introduction = {
    announce: [`${say('level', { level: levelOf(state) })}.`, prompt, guide],
    sound: TICK,
  };
  if (move && ending) {
    const announce = [
      `${say('over')}.`,
      describeMistake(state, scene),
      say('result', { levels: levelsCleared(state) }),
    ];
    return { announce, sound: ending === 'mistake' ? OOPS : undefined };
  }
  // A saved game is introduced by its `continue` move.
  if ((type === 'begin' && !time) || move?.type === 'continue') return introduction;
  if (move?.type === 'press' && lastPress) {
    const { pad, result } = lastPress;
    if (result === 'right') return { announce: nameOf(pad, scene), sound: chime(pad) };
    return { announce: prompt, sound: result === 'wrong' ? OOPS : [...chime(pad), ...GULP] };
  }
  const pad = shownPad(state, time);
  if (pad !== undefined && litStep(sequence, time) !== litStep(sequence, since))
    return { announce: nameOf(pad, scene), sound: chime(pad) };
  if (prompt === promptAt(state, since, scene)) return {};
  // Reading out every second would leave a screen reader still talking when the colours come.
  if (cue === 'countdown') return cueAt(state, since) === cue ? { sound: TICK } : introduction;
  return { announce: [prompt, cue === 'turn' ? guide : ''] };
}
