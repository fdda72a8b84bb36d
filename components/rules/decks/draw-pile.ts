import type { Layout } from '../matching.js';
import type { Random } from '../random.js';
import type { Family, Pile, Piles } from './piles.js';

const setsIn = ({ cards, setSize }: Layout): number => cards / setSize;

/** A shuffled pile, from which the levels of one game draw in turn: first the entries that have waited longest. */
export class DrawPile {
  private readonly pile: Pile;
  private readonly queue: Set<number>;
  private readonly unseen: Set<number>;
  private readonly familyOf = new Map<number, Family>();
  /** The families of more than one entry. */
  private readonly large: readonly Family[];
  private readonly usedTables = new Set<readonly number[]>();

  constructor(
    private readonly piles: Piles,
    setSize: number,
    private readonly random: Random,
  ) {
    this.pile = piles.pile(setSize);
    this.queue = new Set(random.shuffle(this.pile.entries));
    this.unseen = new Set(this.queue);
    for (const family of this.pile.families)
      for (const entry of family.entries) this.familyOf.set(entry, family);
    this.large = random.shuffle(this.pile.families.filter(({ entries }) => entries.length > 1));
  }

  /** The entry for each of a level's sets. Undefined if the pile cannot fill it. `later` will draw on this pile too. */
  draw(level: Layout, later: readonly Layout[]): number[] | undefined {
    const fixed = this.piles.fixedTables(this.pile, setsIn(level));
    const drawn = fixed ? this.fromTables(level, fixed) : this.fromFamilies(level, later);
    if (drawn?.length !== setsIn(level)) return undefined;
    for (const entry of drawn) {
      this.unseen.delete(entry);
      this.queue.delete(entry);
      this.queue.add(entry);
    }
    return drawn;
  }

  /** The first so many in the queue that pass a test. */
  private next(count: number, isWanted: (entry: number) => boolean): number[] {
    const found: number[] = [];
    for (const entry of this.queue) {
      if (found.length >= count) break;
      if (isWanted(entry)) found.push(entry);
    }
    return found;
  }

  private fromTables(level: Layout, tables: readonly (readonly number[])[]): number[] | undefined {
    const fitting = tables.filter(({ length }) => length >= setsIn(level));
    if (!fitting.length || level.alike?.length) return undefined;
    const fresh = fitting.filter((table) => !this.usedTables.has(table));
    const table = this.random.pick(fresh.length ? fresh : fitting);
    this.usedTables.add(table);
    return this.next(setsIn(level), (entry) => table.includes(entry));
  }

  private fromFamilies(level: Layout, later: readonly Layout[]): number[] | undefined {
    const waiting = new Map(
      this.large.map((family) => [family, family.entries.filter((entry) => this.unseen.has(entry)).length]),
    );
    const waitingIn = (family: Family): number => waiting.get(family) ?? 0;
    const neediest = [...this.large].sort((one, other) => waitingIn(other) - waitingIn(one));
    const drawn: number[] = [];
    const used = new Set<Family | undefined>();
    const take = (family: Family, count: number): void => {
      used.add(family);
      drawn.push(...this.next(count, (entry) => this.familyOf.get(entry) === family));
    };

    for (const sets of level.alike ?? []) {
      const family = neediest.find(
        (each) => !used.has(each) && each.common && each.entries.length >= sets.length,
      );
      if (!family || sets.some((set, index) => set !== drawn.length + index)) return undefined;
      take(family, sets.length);
    }
    // Where there is room for every entry to come up, a family with one for each level left cannot sit this one out.
    const room = later.reduce((total, each) => total + setsIn(each), setsIn(level));
    for (const family of room >= this.unseen.size ? neediest : []) {
      if (!used.has(family) && waitingIn(family) > later.length && drawn.length < setsIn(level))
        take(family, 1);
    }
    const isFirstOfFamily = (entry: number): boolean => used.size < used.add(this.familyOf.get(entry)).size;
    return [...drawn, ...this.next(setsIn(level) - drawn.length, isFirstOfFamily)];
  }
}
