import {
  type Deck,
  type DeckEntry,
  type DeckFace,
  facesOf,
  NO_LIMITS,
  noteOf,
  readDeck,
} from '../../rules/deck.js';
import type { CardRules, DealtCard } from '../../rules/decks/deal.js';
import type { EntryMisses, Recording } from '../../rules/game.js';
import type { Table } from '../../rules/matching.js';

/** The cards of the attempt under way, or else of the one just made, in the order in which they were turned. */
export function latestCards({ open, missed, matched, setSize }: Table): readonly number[] {
  return open.length ? open : missed.length ? missed : matched.slice(-setSize);
}

const hasJustMatched = ({ open, missed, matched }: Table): boolean =>
  !open.length && !missed.length && matched.length > 0;

/** One level's cards, as a deck was dealt to them. */
export class DealtLevel {
  /** By card. */
  readonly faces: readonly DeckFace[];
  private readonly entries: readonly DeckEntry[];

  constructor(deck: Deck, cards: readonly DealtCard[]) {
    this.entries = cards.map(({ entry }) => deck[entry] as DeckEntry);
    this.faces = cards.map(({ entry, face }) => facesOf(deck[entry] as DeckEntry)[face] as DeckFace);
  }

  get notes(): (string | undefined)[] {
    return this.entries.map(noteOf);
  }

  /** The entry that the latest card completed, if it did. A face that several entries have does not say which. */
  private matchedEntry(table: Table): DeckEntry | undefined {
    const card = hasJustMatched(table) ? latestCards(table).find((each) => !table.shared?.[each]) : undefined;
    return card === undefined ? undefined : this.entries[card];
  }

  note(table: Table): string | undefined {
    const entry = this.matchedEntry(table);
    return entry && noteOf(entry);
  }

  /** That entry, if its faces differ: the latest card's then cannot be told from the others'. */
  unlikeMatch(table: Table): DeckEntry | undefined {
    const entry = this.matchedEntry(table);
    return entry && facesOf(entry).length > 1 ? entry : undefined;
  }
}

/** The game on show, with its deck dealt once for all its levels. */
export class DealtGame<State extends { readonly table: Table }, Options> {
  deck?: Deck;

  private dealtFor: readonly unknown[] = [];
  private options?: Options;
  private levels?: readonly DealtLevel[];

  constructor(
    private readonly rules: CardRules<State, Options>,
    private readonly recording: () => Recording | undefined,
  ) {}

  /** The level that a state is on, or one so many ahead. Undefined for a game with no deck. */
  level(state: State, ahead: number): DealtLevel | undefined {
    const { seed = '', options, deck } = this.recording() ?? {};
    const terms = [seed, options, deck];
    if (terms.some((term, index) => term !== this.dealtFor[index])) this.deal(seed, options, deck);
    this.dealtFor = terms;
    return this.levels?.[this.rules.level(state) + ahead];
  }

  misses(): readonly EntryMisses[] {
    const { rules, options, deck } = this;
    const recording = this.recording();
    return (recording && options && rules.misses?.({ ...recording, options, deck })) ?? [];
  }

  private deal(seed: string, rawOptions: unknown, rawDeck: unknown): void {
    const { deck } = readDeck(rawDeck, NO_LIMITS);
    const options = deck && this.rules.readOptions(rawOptions);
    this.deck = deck;
    this.options = options;
    this.levels =
      deck && options
        ? this.rules.deal(seed, options, deck)?.map((cards) => new DealtLevel(deck, cards))
        : undefined;
  }
}
