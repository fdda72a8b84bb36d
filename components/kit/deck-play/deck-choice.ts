import { type Deck, facesOf, NO_LIMITS, readDeck } from '../../rules/deck.js';
import type { CardRules } from '../../rules/decks/deal.js';
import type { Recording, Wanted } from '../../rules/game.js';
import type { Table } from '../../rules/matching.js';
import { explain } from './problems.js';

export interface DeckHolder {
  readonly deck?: Deck | null;
  readonly preset?: Pick<Recording, 'options'> | null;
}

/** A deck with the options that suit it, or what is wrong. With no deck, there is nothing. */
export interface Choice<Options> {
  readonly deck?: Deck;
  readonly options?: Options;
  readonly problem?: string;
  /** It is practice of some entries, which no `preset` applies to. */
  readonly isPractice?: boolean;
}

export const hasSets = (deck: Deck = []): boolean => deck.some((entry) => facesOf(entry).length > 1);

/** What the next game is played with: an element's `deck`, or the entries of it that the player chose to practise. */
export class DeckChoice<Options> {
  private practice?: Choice<Options>;
  private askedPractice?: Choice<Options>;
  /** Cached, because a large deck takes a while to read. */
  private kept?: { readonly deck: unknown; readonly terms: string; readonly choice: Choice<Options> };

  constructor(
    private readonly holder: DeckHolder,
    private readonly rules: CardRules<{ readonly table: Table }, Options>,
    private readonly wanted: () => Wanted,
  ) {}

  get next(): Choice<Options> {
    const { whole } = this;
    return whole.deck ? (this.practice ?? whole) : whole;
  }

  get whole(): Choice<Options> {
    const { deck, preset } = this.holder;
    if (deck === undefined || deck === null) return {};
    if (this.kept?.deck !== deck) this.practice = undefined;
    const terms = JSON.stringify([this.wanted(), preset?.options]);
    if (this.kept?.deck !== deck || this.kept.terms !== terms)
      this.kept = { deck, terms, choice: this.read(deck) };
    return this.kept.choice;
  }

  askToPractise(deck: Deck): void {
    const options = this.rules.fitOptions?.({ ...this.wanted(), levels: undefined, practice: true }, deck);
    if (options && typeof options !== 'string') this.askedPractice = { deck, options, isPractice: true };
  }

  /** A game is about to start. Practice goes on through a restart, but after it comes the whole deck again. */
  choose(isRestart: boolean): void {
    this.practice = this.askedPractice ?? (isRestart ? this.practice : undefined);
    this.askedPractice = undefined;
    // The list may have been changed in place.
    if (!this.practice) this.kept = undefined;
  }

  private read(raw: unknown): Choice<Options> {
    const { rules, holder } = this;
    const { deck, problem } = readDeck(raw, NO_LIMITS);
    if (problem) return { problem: explain(problem, raw) };
    const preset = holder.preset ? rules.readOptions(holder.preset.options) : undefined;
    if (preset && hasSets(deck) && !rules.deal('any', preset, deck))
      return { problem: 'The preset’s options do not suit the deck.' };
    const options = rules.fitOptions?.(this.wanted(), deck);
    return typeof options === 'string' ? { problem: options } : { deck, options };
  }
}
