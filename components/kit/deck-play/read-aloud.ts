import { html, nothing, type ReactiveController } from 'lit';
import { hasModifier } from '../../elements/core/keys.js';
import { type Deck, type DeckFace, facesOf } from '../../rules/deck.js';
import { cardState, type Table } from '../../rules/matching.js';
import { iconButton } from '../controls/buttons.js';
import { Speech } from '../speech/speech.js';
import { latestCards } from './dealt-deck.js';

const BUBBLE = 'M4 4h16v12H11l-5 4v-4H4z';
const SPEAKING = `${BUBBLE}M8 9v2M12 7.5v5M16 9v2`;

interface Game {
  readonly play: { readonly state?: { readonly table: Table }; readonly time: number };
  /** That of the game on show, or else of the next. */
  deck(): Deck | undefined;
  /** Of the level on show, by card. */
  faces(): readonly DeckFace[] | undefined;
  isMuted(): boolean;
}

/** A face with a sound has its own voice, and a picture's description is for screen readers. */
const wordsOf = ({ text, audio }: DeckFace): string | undefined => (audio ? undefined : text);

/** Says the cards of a deck as they are turned, once the player has asked for that. */
export class ReadAloud implements ReactiveController {
  private readonly speech: Speech;
  private isOn = false;
  private known?: { readonly deck?: Deck; readonly languages: readonly (string | undefined)[] };

  constructor(
    private readonly host: ConstructorParameters<typeof Speech>[0] & { readonly state: string },
    private readonly game: Game,
  ) {
    this.speech = new Speech(host);
    host.addController(this);
  }

  /** For the game's help: how to listen, and what cannot be heard. */
  get help(): string[] {
    const { speech, languages } = this;
    const named = languages.filter(Boolean);
    const reasons = (named.length ? named : languages).map((lang) => speech.whyNot(lang));
    return [this.isOffered ? speech.say('readAloudHelp') : '', ...reasons].filter(Boolean);
  }

  /** For the title screen: which of the deck's languages this device has no voice for. */
  note(): unknown {
    const missing = this.languages.flatMap((lang) => (lang && this.speech.whyNot(lang)) || []);
    return missing.length ? html`<p part="no-voice">${missing.slice(0, 2).join(' ')}</p>` : nothing;
  }

  /** Nothing where there is no voice, or no sound. */
  button(): unknown {
    const { isOn, speech } = this;
    const toggle = (): void => {
      this.isOn = !this.isOn;
      this.host.requestUpdate();
    };
    const label = speech.say(isOn ? 'stopReading' : 'readAloud');
    return this.isOffered ? iconButton(label, isOn ? SPEAKING : BUBBLE, toggle, 'read-aloud') : nothing;
  }

  /** Says a card that was picked, unless a screen reader may be saying it. */
  follow(face: DeckFace = {}): void {
    const words = wordsOf(face);
    this.speech.stop();
    if (this.isOn && this.isOffered && words) this.speech.speakUnasked(words, face.lang);
  }

  hostConnected(): void {
    this.host.addEventListener('keydown', this.onKeyDown);
  }

  hostUpdated(): void {
    if (this.game.isMuted() || ['idle', 'paused'].includes(this.host.state)) this.speech.stop();
  }

  private get isOffered(): boolean {
    return !this.game.isMuted() && this.languages.some((lang) => this.speech.status(lang) === 'ready');
  }

  /** The latest card's face, while it is in view. */
  private get latest(): DeckFace | undefined {
    const { state, time } = this.game.play;
    if (!state || this.host.state === 'paused') return undefined;
    const card = latestCards(state.table).at(-1) ?? -1;
    return cardState(state.table, card, time) === 'down' ? undefined : this.game.faces()?.[card];
  }

  /** Of the deck's words. Undefined stands for those that name none. */
  private get languages(): readonly (string | undefined)[] {
    const deck = this.game.deck();
    if (!this.known || this.known.deck !== deck) {
      const faces = (deck ?? []).flatMap(facesOf).filter(wordsOf);
      this.known = { deck, languages: [...new Set(faces.map(({ lang }) => lang))] };
    }
    return this.known.languages;
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const isR = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'r' : event.code === 'KeyR';
    // eslint-disable-next-line tscompat/tscompat -- Where a held key is not marked, the card is only said again.
    if (!isR || event.repeat || hasModifier(event) || !this.isOffered) return;
    const face = this.latest ?? {};
    const words = wordsOf(face);
    if (words) this.speech.speak(words, face.lang);
  };
}
