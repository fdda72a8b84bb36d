// What of a question may be shown before it is answered. A description or a caption is often the answer itself.
import type { DeckFace } from '../../rules/index.js';
import { faceAt, matchesOf } from '../../rules/recall/faces.js';
import { answerOf, promptOf } from '../../rules/recall/question.js';
import type { RecallState } from '../../rules/recall/rules.js';
import { alternativesOf, fold, judge } from '../../rules/recall/spelling.js';
import type { RecallScene } from './game.js';

/** Anything shorter turns up inside other words by chance. */
const LEAST_TELLING = 3;

function mentions(words: string, { text, description }: DeckFace): boolean {
  const secret = text ?? description ?? '';
  const isNamed = (name: string): boolean =>
    name.length < LEAST_TELLING
      ? words.split(/\s+/).some((word) => fold(word) === name)
      : fold(words).includes(name);
  return (
    judge(words, { text: secret }) !== 'wrong' || alternativesOf(secret).some((each) => isNamed(fold(each)))
  );
}

const tells = (words: string | undefined, secrets: readonly DeckFace[]): boolean =>
  secrets.some((secret) => words && mentions(words, secret));

const hasMedium = ({ image, audio }: DeckFace): boolean => Boolean(image || audio);

/** Whether the question has been answered, or is only being shown. */
export const isRevealed = ({ question, verdict }: RecallState): boolean =>
  Boolean(verdict) || question.way === 'show';

export function shownPrompt(state: RecallState, { say }: RecallScene): DeckFace {
  const { deck, options, question, verdict } = state;
  const face = faceAt(deck, promptOf(question));
  if (!hasMedium(face) || (isRevealed(state) && !verdict?.left.length)) return face;
  const answers = matchesOf(deck, promptOf(question)).map((place) => faceAt(deck, place));
  return {
    ...face,
    // In `listen` it is spoken, and not shown.
    text: options.ask !== 'listen' && tells(face.text, answers) ? undefined : face.text,
    description: tells(face.description, answers) ? say(face.image ? 'picture' : 'sound') : face.description,
  };
}

/** If the right choice would name the prompt, all lose their words, so that it does not stand out. */
export function shownChoices({ deck, question }: RecallState, { say }: RecallScene): DeckFace[] {
  const prompt = [faceAt(deck, promptOf(question))];
  const answer = faceAt(deck, answerOf(question));
  const [hidesText, hidesDescription] = [answer.text, answer.description].map(
    (words) => hasMedium(answer) && tells(words, prompt),
  );
  return question.choices.map((place, index) => {
    const face = faceAt(deck, place);
    if (!hasMedium(face)) return face;
    const numbered = say(face.image ? 'numberedPicture' : 'numberedSound', { number: index + 1 });
    return {
      ...face,
      text: hidesText ? undefined : face.text,
      // A sound's description is shown, so it would save listening.
      description: hidesDescription || !face.image ? numbered : face.description,
    };
  });
}
