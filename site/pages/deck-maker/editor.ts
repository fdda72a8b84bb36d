import { type Deck, LEAST_ENTRIES } from '../../../components/rules/deck.js';
import { clearNotice, showNotice } from '../../scripts/page/notice.js';
import type { List } from '../../scripts/decks/list/list.js';
import { type MadeDeck, toDeck } from '../../scripts/decks/list/to-deck.js';
import { say } from '../../scripts/decks/say.js';
import { type Draft, withList } from './draft.js';

/** `before` is missing the first time. */
type Watcher = (draft: Draft, before?: Draft) => void;

const make = ({ list, media }: Draft): MadeDeck => toDeck(list, (name) => media.get(name)?.url);

/** Holds the draft, and tells each part of the page when it changes. */
export class Editor {
  #made: MadeDeck;
  #draft: Draft;
  private readonly watchers: Watcher[] = [];

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#made = make(draft);
  }

  get draft(): Draft {
    return this.#draft;
  }

  get made(): MadeDeck {
    return this.#made;
  }

  /** The deck, once it is enough for a game. Its pictures and sounds are at `blob:` addresses. */
  get deck(): Deck | undefined {
    return this.made.deck.length >= LEAST_ENTRIES ? this.made.deck : undefined;
  }

  /** Calls back now, and after each change. */
  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
    watcher(this.draft);
  }

  change(changes: Partial<Draft>): void {
    const before = this.draft;
    const next = { ...before, ...changes };
    const isSameDeck = next.list === before.list && next.media === before.media;
    const isOutdated = next.stored === before.stored && !(isSameDeck && next.title === before.title);
    this.#draft = isOutdated ? { ...next, stored: undefined } : next;
    if (!isSameDeck) this.#made = make(next);
    clearNotice('deck');
    for (const watcher of this.watchers) watcher(this.draft, before);
  }

  changeCells(list: List): void {
    this.change(withList(this.draft, list));
  }

  /** Makes a change that loses something, says so, and offers to take it back until the next change. */
  changeWithUndo(draft: Draft, message: string): void {
    const whole = (each: Draft): Draft => ({ separator: undefined, stored: undefined, ...each });
    const before = whole(this.draft);
    this.change(whole(draft));
    showNotice('deck', message, { label: say('undo'), run: () => this.change(before) });
  }
}
