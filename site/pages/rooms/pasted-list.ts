import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../../../components/elements/pairs-field/define.js';
import { type Deck, LEAST_ENTRIES } from '../../../components/rules/deck.js';
import { explain } from '../../scripts/decks/explain.js';
import { readText } from '../../scripts/decks/list/read.js';
import { type MadeDeck, toDeck } from '../../scripts/decks/list/to-deck.js';
import { remarkList } from '../../scripts/decks/remark-list.js';
import { say as sayOfLists } from '../../scripts/decks/say.js';
import { FieldError } from '../../scripts/page/action.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { entryFaces } from '../../scripts/rooms/parts.js';
import { say } from './say.js';

const SAMPLES = 3;
/** The outcome shows, and is heard, once the typing stops. */
const PAUSE_MS = 400;

async function read(text: string): Promise<MadeDeck & { readonly summary: string }> {
  try {
    const reading = await readText(text);
    const { deck, remarks } = toDeck(reading.list);
    const summary = sayOfLists(deck.length < LEAST_ENTRIES ? 'tooFew' : 'ready', { count: deck.length });
    return { deck, remarks: [...reading.remarks, ...remarks], summary };
  } catch (error) {
    return { deck: [], remarks: [], summary: explain(error) };
  }
}

export async function readPastedDeck(text: string): Promise<Deck> {
  const { deck, summary } = await read(text);
  if (deck.length < LEAST_ENTRIES) throw new FieldError(summary, 'list');
  return deck;
}

/** The form's field `list`, with what the deck maker would make of it. */
@customElement('pasted-list')
export class PastedList extends PageElement {
  @state() private text = '';

  private readonly reading = new Task(this, {
    args: () => [this.text] as const,
    task: async ([text], { signal }) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      return text.trim() && !signal.aborted ? read(text) : undefined;
    },
  });

  protected override render(): TemplateResult {
    const { deck = [], remarks = [], summary = '' } = this.reading.value ?? {};
    return html`<pairs-field>
        <label for="list">${sayOfLists('listLabel')}</label>
        <textarea
          id="list"
          name="list"
          rows="5"
          dir="auto"
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${sayOfLists('listExample')}
          @input=${({ target }: Event) => (this.text = (target as HTMLTextAreaElement).value)}
        ></textarea>
        <p slot="hint" class="hint"><a href=${arcade.url('/decks/')}>${say('deckMaker')}</a></p>
      </pairs-field>
      <p id="list-summary" role="status" .textContent=${summary}></p>
      <div class="row" ?hidden=${!deck.length}>${deck.slice(0, SAMPLES).map(entryFaces)}</div>
      ${remarkList(remarks)}`;
  }
}
