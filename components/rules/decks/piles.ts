// Which of a deck's entries can lie on one table, given that different entries may have identical faces.
import { type Deck, type DeckFace, facesOf } from '../deck.js';

/** Entries that are linked by identical faces. Most families have one entry. */
export interface Family {
  readonly entries: readonly number[];
  /**
   * The look of the one face that they all have, if nothing else links them. Such entries can share a table, where any
   * of those cards goes with any of them. Other relatives are kept apart.
   */
  readonly common?: string;
}

/** The entries that make sets of one size. */
export interface Pile {
  readonly setSize: number;
  readonly entries: readonly number[];
  readonly families: readonly Family[];
}

/** A level of the deck's own making has at most so many cards, which leaves room for words on a phone. */
const MOST_CARDS = 16;

export const mostSets = (setSize: number): number => Math.floor(MOST_CARDS / setSize);

/**
 * The version of the way that a deck is dealt. Options name it, so that a stored game replays with the cards that it
 * had. In 1 a picture hid its text, and the start of one entry could be turned from the cards of two others.
 */
export type Dealing = 1 | 2;

export const DEALING = 2;

/** The same for any two faces that a player cannot tell apart. */
function lookOf({ text = '', image, audio }: DeckFace, dealing: Dealing): string {
  const words = image && dealing === 1 ? '' : text.normalize().trim().replace(/\s+/g, ' ');
  return JSON.stringify([image, audio, words]);
}

/** A deck, sorted by the sizes of its entries and by what their faces look like. */
export class Piles {
  /** By entry, the look of each face. */
  readonly looks: readonly (readonly string[])[];
  readonly families: readonly Family[];

  private readonly holders = new Map<string, Set<number>>();
  private readonly tables = new Map<string, number[][]>();

  constructor(
    private readonly deck: Deck,
    private readonly dealing: Dealing,
  ) {
    this.looks = deck.map((entry) => facesOf(entry).map((face) => lookOf(face, dealing)));
    for (const [entry, looks] of this.looks.entries())
      for (const look of looks)
        this.holders.set(look, (this.holders.get(look) ?? new Set<number>()).add(entry));
    const placed = new Set<number>();
    this.families = this.looks.flatMap((_, entry) => {
      if (placed.has(entry)) return [];
      const family = this.familyOf(entry);
      for (const member of family.entries) placed.add(member);
      return family;
    });
  }

  /** What a game's options say of the dealing: nothing, where every version deals this deck alike. */
  get options(): { readonly dealing?: Dealing } {
    const hasCaption = this.deck.flatMap(facesOf).some(({ image, text }) => image && text);
    const hasLinkedSets = this.families.some(
      ({ common, entries }) =>
        !common && entries.length > 1 && entries.some((entry) => this.looksOf(entry).length > 2),
    );
    return hasCaption || hasLinkedSets ? { dealing: this.dealing } : {};
  }

  /** The sizes of set that the deck has, smallest first. A lone face makes a pair with its copy. */
  get setSizes(): number[] {
    return [...new Set(this.looks.map(({ length }) => Math.max(2, length)))].sort();
  }

  /** Lone faces join the pairs, and make sets of any size that the deck has no entries of. */
  pile(setSize: number): Pile {
    const takesLone = setSize === 2 || !this.setSizes.includes(setSize);
    const belongs = (entry: number): boolean =>
      this.looksOf(entry).length === setSize || (takesLone && this.looksOf(entry).length === 1);
    const families = this.families
      .map((family) => ({ ...family, entries: family.entries.filter(belongs) }))
      .filter(({ entries }) => entries.length);
    return { setSize, families, entries: families.flatMap(({ entries }) => entries) };
  }

  /**
   * Where one family that is kept apart is much of a pile, as in a times table, one entry from each family makes no
   * game. Such a pile is split once and for all into tables that are safe, largest first. Undefined for any other.
   */
  fixedTables({ setSize, entries, families }: Pile, wantedSets = 0): number[][] | undefined {
    const limit = Math.max(2, entries.length / 3);
    if (!families.some((family) => !family.common && family.entries.length > limit)) return undefined;
    const sets = Math.max(wantedSets, mostSets(setSize));
    const key = `${setSize} ${sets}`;
    if (!this.tables.has(key)) this.tables.set(key, this.split(entries, sets));
    return this.tables.get(key);
  }

  private looksOf(entry: number): readonly string[] {
    return this.looks[entry] ?? [];
  }

  private familyOf(first: number): Family {
    const members = new Set([first]);
    const links = new Set<string>();
    for (const member of members) {
      for (const look of this.looksOf(member)) {
        const holders = this.holders.get(look) ?? new Set();
        if (holders.size < 2 || links.has(look)) continue;
        links.add(look);
        for (const holder of holders) members.add(holder);
      }
    }
    const entries = [...members];
    const [link] = links;
    const hasItOnce = (looks: readonly string[]): boolean =>
      looks.length > 1 && looks.filter((look) => look === link).length === 1;
    const isSimple = links.size === 1 && entries.every((entry) => hasItOnce(this.looksOf(entry)));
    return { entries, common: isSimple ? link : undefined };
  }

  private split(entries: readonly number[], sets: number): number[][] {
    const tables: number[][] = [];
    const waiting = new Set(entries);
    while (waiting.size) {
      const table: number[] = [];
      const shown = new Set<string>();
      for (const entry of [...waiting, ...entries]) {
        if (table.length === sets) break;
        if (table.length && !this.canJoin(entry, shown)) continue;
        table.push(entry);
        waiting.delete(entry);
        for (const look of this.looksOf(entry)) shown.add(look);
      }
      tables.push(table);
    }
    return tables.sort((one, other) => other.length - one.length);
  }

  /** It must repeat no face on the table, and have none that another entry puts with a face that is there. */
  private canJoin(entry: number, shown: ReadonlySet<string>): boolean {
    const own = this.looksOf(entry);
    if (own.some((look) => shown.has(look))) return false;
    const misleads = (looks: readonly string[]): boolean =>
      looks.some((look) => shown.has(look)) &&
      (this.dealing > 1 || looks.every((look) => shown.has(look) || own.includes(look)));
    return !own.some((look) =>
      [...(this.holders.get(look) ?? [])].some((other) => misleads(this.looksOf(other))),
    );
  }
}
