import { finalScore, type Reaction, type Sentence } from '../../kit/index.js';
import { faceAt } from '../../rules/recall/faces.js';
import { promptOf } from '../../rules/recall/question.js';
import type { RecallState, Verdict } from '../../rules/recall/rules.js';
import { answersOf, headline, isHeard, isMilestone, noteShown } from './card.js';
import { shownChoices, shownPrompt } from './conceal.js';
import { spokenFace, type View } from './face.js';
import type { RecallScene } from './game.js';
import { ratingOf, tally } from './result.js';
import { chime, FESTIVAL, FINISH, MISS, NEARLY, STREAK, TURN } from './sounds.js';

const spokenAnswers = (state: RecallState): Sentence[] =>
  answersOf(state).flatMap((face) => (face ? spokenFace(face) : []));

function spokenNote(state: RecallState): Sentence {
  const text = noteShown(state);
  return text ? spokenFace({ text }, '') : '';
}

function onVerdict(state: RecallState, { result }: Verdict, scene: RecallScene): Reaction {
  const { deck, options, question, streak } = state;
  const heard = options.ask === 'listen' ? spokenFace(faceAt(deck, promptOf(question))) : '';
  const isRight = result === 'right';
  const hit = isMilestone(state) ? STREAK : chime(streak);
  return {
    announce: [
      headline(state, scene),
      ...(isRight ? [] : [heard, ...spokenAnswers(state)]),
      spokenNote(state),
    ],
    sound: isRight ? hit : result === 'nearly' ? NEARLY : MISS,
  };
}

function onQuestion(state: RecallState, { scene, media }: View): Reaction {
  const { question } = state;
  const prompt = shownPrompt(state, scene);
  const shown = question.way === 'show' ? answersOf(state) : [];
  const toHear =
    isHeard(state) || prompt.audio
      ? prompt
      : [...shown, shown[0] && prompt].find((face) => face && media.canPlay(face));
  // The device's voice is not spoken over.
  if (toHear && !(scene.isMuted ?? scene.settings.muted) && media.offer(toHear)) return {};
  const isSoundAlone = isHeard(state) || !(prompt.text || prompt.image);
  const choices = question.way === 'choose' ? shownChoices(state, scene) : [];
  return {
    announce: [
      `${headline(state, scene)}:`,
      isSoundAlone && question.way !== 'show' ? `${scene.say('sound')}.` : spokenFace(prompt),
      ...spokenAnswers(state),
      spokenNote(state),
      ...choices.flatMap((face, index) => [`${scene.number(index + 1)}:`, spokenFace(face)]),
    ],
    sound: toHear || !state.turn ? undefined : TURN,
  };
}

/** What to say and sound as a game begins, goes on after a pause, or takes a move. */
export function commentary(state: RecallState, view: View): Reaction {
  const { scene } = view;
  if (!state.isOver) return state.verdict ? onVerdict(state, state.verdict, scene) : onQuestion(state, view);
  const rating = ratingOf(state);
  return {
    announce: [
      scene.say(rating),
      `${tally(state, scene)}.`,
      state.options.ask === 'learn' ? '' : finalScore(scene, state),
    ],
    sound: rating === 'keepGoing' ? FINISH : FESTIVAL,
  };
}
