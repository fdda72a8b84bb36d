import type { Hands } from '../../kit/hands.js';
import { type Note, run } from '../../kit/sound.js';
import { type ChameleonState, levelOf, levelsCleared } from '../../rules/chameleon/rules.js';
import { litStep } from '../../rules/sequence.js';
import { type ChameleonTheme, colourOf } from './colours.js';
import { cueAt, secondsToGo, shownPad } from './cues.js';
import type { ChameleonPhrase, ChameleonSay } from './phrases.js';

/** What the words of a game depend on, besides the game. */
export interface Voice {
  readonly say: ChameleonSay;
  readonly theme: ChameleonTheme;
  /** Whether the chameleon talks the player through the first level. */
  readonly isGuided: boolean;
  /** The phrase that gives the player their turn. */
  readonly turn: ChameleonPhrase;
}

/** What to tell screen readers, and what to play. */
export interface Comment {
  readonly sentences?: readonly string[];
  readonly notes?: readonly Note[];
}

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

const nameOf = (pad: number, { say, theme }: Voice): string => say(colourOf(pad, theme));
const dueColour = ({ sequence }: ChameleonState, voice: Voice): string =>
  nameOf(sequence.steps[sequence.repeated] as number, voice);

const TURNS = { mouse: 'turn', touch: 'turnByTouch', keyboard: 'turnByKeys' } as const;

/** The phrase that fits what the player plays with. A page that rewords only `turn` has its words used for all. */
export function turnPhrase(
  using: Hands['using'],
  wording?: Partial<Record<ChameleonPhrase, string>> | null,
): ChameleonPhrase {
  return wording?.turn !== undefined && wording[TURNS[using]] === undefined ? 'turn' : TURNS[using];
}

export function promptAt(game: ChameleonState, time: number, { say, turn }: Voice): string {
  const cue = cueAt(game, time);
  return say(cue === 'turn' ? turn : cue, { seconds: secondsToGo(game, time), level: levelsCleared(game) });
}

/** What the chameleon says in a guided round. Otherwise it is empty. */
export function guidance(game: ChameleonState, time: number, voice: Voice): string {
  if (!voice.isGuided) return '';
  const isTurn = cueAt(game, time) === 'turn';
  return isTurn ? voice.say('guideTurn', { colour: dueColour(game, voice) }) : voice.say('guideWatch');
}

/** The mistake that ended a game. Empty if none did. */
export function blunder(game: ChameleonState, voice: Voice): string {
  if (game.ending !== 'mistake' || !game.lastPress) return '';
  return voice.say('mistake', { pressed: nameOf(game.lastPress.pad, voice), colour: dueColour(game, voice) });
}

export function introduction(game: ChameleonState, time: number, voice: Voice): Comment {
  const level = `${voice.say('level', { level: levelOf(game) })}.`;
  return { sentences: [level, promptAt(game, time, voice), guidance(game, time, voice)], notes: TICK };
}

export function commentOnMove(game: ChameleonState, type: string, time: number, voice: Voice): Comment {
  const { ending, lastPress } = game;
  if (ending) {
    const result = voice.say('result', { levels: levelsCleared(game) });
    const sentences = [`${voice.say('over')}.`, blunder(game, voice), result];
    return { sentences, notes: ending === 'mistake' ? OOPS : undefined };
  }
  if (type === 'continue') return introduction(game, time, voice);
  if (type !== 'press' || !lastPress) return {};
  const { pad, result } = lastPress;
  if (result === 'right') return { sentences: [nameOf(pad, voice)], notes: chime(pad) };
  const notes = result === 'wrong' ? OOPS : [...chime(pad), ...GULP];
  return { sentences: [promptAt(game, time, voice)], notes };
}

export function commentOnTime(game: ChameleonState, since: number, time: number, voice: Voice): Comment {
  const pad = shownPad(game, time);
  if (pad !== undefined && litStep(game.sequence, time) !== litStep(game.sequence, since)) {
    return { sentences: [nameOf(pad, voice)], notes: chime(pad) };
  }
  const cue = cueAt(game, time);
  const prompt = promptAt(game, time, voice);
  if (prompt === promptAt(game, since, voice)) return {};
  // Reading out every second would leave a screen reader still talking when the colours come.
  if (cue === 'countdown')
    return cueAt(game, since) === cue ? { notes: TICK } : introduction(game, time, voice);
  return { sentences: [prompt, cue === 'turn' ? guidance(game, time, voice) : ''] };
}
