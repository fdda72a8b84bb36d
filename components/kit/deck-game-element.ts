import { property } from 'lit/decorators/property.js';
import { type Deck, NO_LIMITS, readDeck } from '../rules/deck.js';
import type { Wanted } from '../rules/game.js';
import { fitOptions } from '../rules/options.js';
import { pickVersion } from '../rules/recording.js';
import type { Choice } from './deck-play/deck-choice.js';
import { explain } from './deck-play/problems.js';
import { GameElement } from './game-element.js';
import type { Game, OptionsOf } from './game.js';

/** A game whose rules take a deck. It reads its `deck`, fits the options to it, and hands it to the rules. */
export abstract class DeckGameElement<G extends Game = Game> extends GameElement<G> {
  /**
   * What to play with: a list of entries, each a face, a list of two to four faces, or `{faces, note}`. A face is text,
   * or has `text`, `image` or `audio`, with `description` and `lang`. JSON as an attribute.
   */
  @property({ type: Object }) deck?: Deck | null;

  /** Both are cached, because a large deck takes a while to read and to fit. */
  #read?: { readonly raw: unknown; readonly result: Choice<never> };
  #fitted?: { readonly deck?: Deck; readonly terms: string; readonly result: Choice<unknown> };

  override start(): void {
    // The list may have been changed in place.
    this.#read = undefined;
    super.start();
  }

  /** What the element's attributes and settings ask of the rules' `fitOptions`. A `preset` takes its place. */
  protected wanted(): Wanted {
    return {};
  }

  protected override options(): OptionsOf<G> {
    return this.#fit().options;
  }

  protected override nextDeck(): Deck | undefined {
    return this.#readDeck().deck;
  }

  protected override problem(): string | undefined {
    // A replay has its own options.
    const problem = this.#readDeck().problem ?? (this.recording ? undefined : this.#fit().problem);
    return problem ? this.#translate(problem) : super.problem();
  }

  #readDeck(): Choice<never> {
    const raw = this.deck;
    if (raw === undefined || raw === null) return {};
    if (this.#read?.raw !== raw) {
      const { deck, problem } = readDeck(raw, NO_LIMITS);
      this.#read = { raw, result: { deck, problem: problem && explain(problem, raw) } };
    }
    return this.#read.result;
  }

  #fit(): Choice<unknown> {
    const { preset } = this;
    const { deck } = this.#readDeck();
    const rules = pickVersion(this.play.versions, preset?.rules);
    const wanted = preset ? preset.options : this.wanted();
    const terms = JSON.stringify([rules.version, wanted]);
    if (this.#fitted?.terms !== terms || this.#fitted.deck !== deck)
      this.#fitted = { deck, terms, result: fitOptions(rules, wanted, deck) };
    return this.#fitted.result;
  }

  /** Rules speak English. A sentence of theirs is translated if the game has it as a phrase. */
  #translate(sentence: string): string {
    const [key] = Object.entries(this.phrases.english).find(([, english]) => english === sentence) ?? [];
    return key ? this.say(key) : sentence;
  }
}
