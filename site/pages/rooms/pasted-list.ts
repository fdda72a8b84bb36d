import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../../../components/elements/pairs-field/define.js';
import { type Deck, LEAST_ENTRIES } from '../../../components/rules/deck.js';
import { explain } from '../../scripts/decks/explain.js';
import { type Answer, type Choices, isAboutTable, withChoices } from '../../scripts/decks/list/choices.js';
import { choicesAfterEdit, withAnswer, withChoicesOf } from '../../scripts/decks/list/edits.js';
import type { List } from '../../scripts/decks/list/list.js';
import { readText } from '../../scripts/decks/list/read.js';
import { type MadeDeck, toDeck } from '../../scripts/decks/list/to-deck.js';
import { remarkList, summaryOf } from '../../scripts/decks/remark-list.js';
import { say as sayOfLists } from '../../scripts/decks/say.js';
import { FieldError } from '../../scripts/page/action.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { entryFaces } from '../../scripts/rooms/parts.js';
import { say } from './say.js';

const SAMPLES = 3;
/** The outcome shows, and is heard, once the typing stops. */
const PAUSE_MS = 400;

/** The form's field `list`, with what the deck maker would make of it. */
@customElement('pasted-list')
export class PastedList extends PageElement {
  @state() private text = '';
  @state() private choices: Choices = {};
  /** The list as it was when its user last answered a question about its headings or columns. */
  @state() private settled?: List;

  private readonly reading = new Task(this, {
    args: () => [this.text, this.choices, this.settled] as const,
    task: async ([text], { signal }) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      return text.trim() && !signal.aborted ? this.read() : undefined;
    },
  });

  async deck(): Promise<Deck> {
    const { deck, summary } = await this.read();
    if (deck.length < LEAST_ENTRIES) throw new FieldError(summary, 'list');
    return deck;
  }

  private async read(): Promise<MadeDeck & { readonly summary: string; readonly list?: List }> {
    try {
      const reading = await readText(this.text, this.choices);
      const list = this.settled ? withChoicesOf(this.settled, reading.list) : reading.list;
      const made = toDeck(list);
      const remarks = [...reading.remarks, ...made.remarks];
      return { list, deck: made.deck, remarks, summary: summaryOf(made.deck.length, remarks) };
    } catch (error) {
      return { deck: [], remarks: [], summary: explain(error) };
    }
  }

  private onInput({ target }: Event): void {
    const { value } = target as HTMLTextAreaElement;
    this.choices = choicesAfterEdit(this.choices, this.text, value);
    this.text = value;
  }

  private readonly onAnswer = (answer: Answer): void => {
    const list = this.reading.value?.list;
    if (list && isAboutTable(answer)) this.settled = withAnswer(list, answer);
    else this.choices = withChoices(this.choices, answer);
  };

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
          @input=${this.onInput}
        ></textarea>
        <p slot="hint" class="hint"><a href=${arcade.url('/decks/')}>${say('deckMaker')}</a></p>
      </pairs-field>
      <div class="row" ?hidden=${!deck.length}>${deck.slice(0, SAMPLES).map(entryFaces)}</div>
      <p id="list-summary" role="status" tabindex="-1" .textContent=${summary}></p>
      ${remarkList(remarks, this.onAnswer)}`;
  }
}
