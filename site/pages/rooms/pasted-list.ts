// The form's word list, read as the deck maker reads it.
import { html, render } from 'lit';
import { type Deck, facesOf, LEAST_ENTRIES } from '../../../components/rules/deck.js';
import { explain } from '../../scripts/decks/explain.js';
import { readText } from '../../scripts/decks/list/read.js';
import { type MadeDeck, toDeck } from '../../scripts/decks/list/to-deck.js';
import { remarkList } from '../../scripts/decks/remark-list.js';
import { say } from '../../scripts/decks/say.js';
import { find } from '../../scripts/page/dom.js';
import { LatestRequest } from '../../scripts/page/latest-request.js';
import { FieldError } from '../../scripts/rooms/forms.js';

const SAMPLES = 3;
/** The outcome shows, and is heard, once the typing stops. */
const PAUSE_MS = 400;

export class PastedList {
  private readonly field = find<HTMLTextAreaElement>('#list');
  private readonly reading = new LatestRequest();
  private timer?: number;

  constructor() {
    this.field.addEventListener('input', () => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => void this.report(), PAUSE_MS);
    });
    if (this.field.value) void this.report();
  }

  async deck(): Promise<Deck> {
    const { deck } = await this.read();
    if (deck.length < LEAST_ENTRIES) throw new FieldError(say('tooFew'), this.field);
    return deck;
  }

  private async read(): Promise<MadeDeck> {
    try {
      const reading = await readText(this.field.value);
      const { deck, remarks } = toDeck(reading.list);
      return { deck, remarks: [...reading.remarks, ...remarks] };
    } catch (error) {
      throw new FieldError(explain(error), this.field);
    }
  }

  private async report(): Promise<void> {
    const read = await this.reading.answer(this.read().catch((error: Error) => error));
    if (!read) return;
    const { deck, remarks } = read instanceof Error ? { deck: [], remarks: [] } : read;
    const count = deck.length;
    const summary =
      read instanceof Error ? read.message : say(count < LEAST_ENTRIES ? 'tooFew' : 'ready', { count });
    find('#list-summary').textContent = this.field.value.trim() && summary;
    const samples = deck
      .slice(0, SAMPLES)
      .map((entry) => html`<li>${facesOf(entry).map(({ text }) => html`<bdi>${text}</bdi> `)}</li>`);
    render(
      html`<ul class="samples" ?hidden=${!count}>
          ${samples}
        </ul>
        ${remarkList(remarks)}`,
      find('#list-report'),
    );
  }
}
