import { property } from 'lit/decorators.js';
import { type Deck, LEAST_ENTRIES } from '../../../components/rules/deck.js';
import type { List } from '../../scripts/decks/list/list.js';
import type { MadeDeck } from '../../scripts/decks/list/to-deck.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { type Draft, isEmpty, withList } from './draft.js';

/** A part of the maker. `<deck-maker>` gives it these properties once the draft has loaded. */
export abstract class DraftElement extends PageElement {
  @property({ attribute: false }) draft!: Draft;
  @property({ attribute: false }) made!: MadeDeck;
  /** Changes the draft. Given a message, it shows that with an Undo button until the next change. */
  @property({ attribute: false }) change!: (changes: Partial<Draft>, undoMessage?: string) => void;

  /** The deck, once it is enough for a game. Its pictures and sounds are at `blob:` addresses. */
  get deck(): Deck | undefined {
    return this.made.deck.length >= LEAST_ENTRIES ? this.made.deck : undefined;
  }

  changeCells(list: List, undoMessage?: string): void {
    this.change(withList(this.draft, list), undoMessage);
  }

  /** Puts another draft in place of this one, with an Undo button if that loses anything. */
  protected replace(draft: Draft, message: string): void {
    this.change(draft, isEmpty(this.draft) ? undefined : message);
  }

  protected override shouldUpdate(): boolean {
    return Boolean(this.draft);
  }
}
