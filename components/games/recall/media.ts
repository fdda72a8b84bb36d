import { MediaLoader, Speech } from '../../kit/index.js';
import type { Deck, DeckFace } from '../../rules/index.js';
import { canHear, faceAt, setOf } from '../../rules/recall/faces.js';
import { promptsOf, type RecallOptions } from '../../rules/recall/options.js';
import type { Question, RecallState } from '../../rules/recall/rules.js';

/** How many entries ahead are fetched. */
const AHEAD = 3;

/** The languages that `listen` needs a voice for. */
function languagesOf(deck: Deck, from: RecallOptions['from']): (string | undefined)[] {
  const prompts = deck.flatMap((_, entry) =>
    promptsOf(deck, entry, { ask: 'listen', from }).map((face) => faceAt(deck, { entry, face })),
  );
  return [...new Set(prompts.filter(({ audio }) => !audio).map(({ lang }) => lang))];
}

/** The pictures and sounds of the question on show. A face is heard from its own sound, or else in the device's voice. */
export class Media {
  private readonly loader: MediaLoader;
  private readonly speech: Speech;
  private loaded?: Question['choices'];
  private spoken?: { deck: Deck; from: RecallOptions['from']; languages: (string | undefined)[] };

  constructor(host: ConstructorParameters<typeof Speech>[0]) {
    this.loader = new MediaLoader(host);
    this.speech = new Speech(host);
  }

  get hasMissing(): boolean {
    return this.loader.hasMissing;
  }

  load({ deck, question, steps }: RecallState): void {
    if (this.loaded === question.choices) return;
    this.loaded = question.choices;
    this.loader.load(
      [...setOf(deck, question.entry), ...question.choices.map((place) => faceAt(deck, place))],
      steps.slice(0, AHEAD).flatMap(({ entry }) => setOf(deck, entry)),
    );
  }

  /** A face with its description in place of whatever could not be loaded. */
  available(face: DeckFace): DeckFace {
    return this.loader.available(face);
  }

  canPlay(face: DeckFace): boolean {
    return Boolean(face.audio) || (canHear(face) && this.speech.status(face.lang) === 'ready');
  }

  /** Why a face cannot be heard on this device. Empty if it can be, or may yet be. */
  whySilent({ audio, lang }: DeckFace): string {
    return audio ? '' : this.speech.whyNot(lang);
  }

  /** The same for any of the prompts that `listen` might ask. */
  whyNoListening(deck: Deck, from: RecallOptions['from']): string {
    if (this.spoken?.deck !== deck || this.spoken.from !== from)
      this.spoken = { deck, from, languages: languagesOf(deck, from) };
    return this.spoken.languages.map((lang) => this.speech.whyNot(lang)).find(Boolean) ?? '';
  }

  play({ audio, text = '', lang }: DeckFace): void {
    this.stop();
    if (audio) this.loader.playSound(audio);
    else this.speech.speak(text, lang);
  }

  /** Plays it with no press of Listen, where that talks over no screen reader. True if a voice is now speaking. */
  offer(face: DeckFace): boolean {
    if (face.audio) this.play(face);
    return !face.audio && canHear(face) && this.speech.speakUnasked(face.text ?? '', face.lang);
  }

  stop(): void {
    this.loader.stopSound();
    this.speech.stop();
  }
}
