import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../../../components/elements/pairs-field/define.js';
import { type Deck, LEAST_ENTRIES } from '../../../components/rules/deck.js';
import { explain } from '../decks/explain.js';
import { type Answer, type Choices, isAboutTable, withChoices } from '../decks/list/choices.js';
import { choicesAfterEdit, withAnswer, withChoicesOf } from '../decks/list/edits.js';
import type { List } from '../decks/list/list.js';
import { readText } from '../decks/list/read.js';
import { type MadeDeck, toDeck } from '../decks/list/to-deck.js';
import { remarkList, summaryOf } from '../decks/remark-list.js';
import { isQuestion } from '../decks/remark.js';
import { say as sayOfLists } from '../decks/say.js';
import { FieldError } from '../page/action.js';
import { PageElement } from '../page/page-element.js';
import { entryFaces } from './parts.js';
import { sayOfActivities as say } from './say.js';

const SAMPLES = 3;
/** The outcome shows, and is heard, once the typing stops. */
const PAUSE_MS = 400;

/** A list, with the answers to the questions about it. */
export interface ListDraft {
  readonly text: string;
  readonly choices: Choices;
  readonly settled?: List;
}

/** The form's field `list`, with what the deck maker would make of it. */
@customElement('pasted-list')
export class PastedList extends PageElement {
  /** Only its first value is read. */
  @property({ attribute: false }) initial?: ListDraft;
  @property({ attribute: false }) onRead?: (deck?: Deck) => void;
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
    onComplete: (made) => this.onRead?.(made && made.deck.length >= LEAST_ENTRIES ? made.deck : undefined),
  });

  get draft(): ListDraft | undefined {
    const { text, choices, settled } = this;
    return text.trim() ? { text, choices, settled } : undefined;
  }

  async deck(): Promise<Deck> {
    const { deck, summary, remarks } = await this.read();
    if (deck.length < LEAST_ENTRIES) throw new FieldError(summary, 'list');
    if (remarks.some(isQuestion)) throw new FieldError(say('answerFirst'), 'list');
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

  protected override willUpdate(): void {
    if (!this.hasUpdated) Object.assign(this, this.initial);
  }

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
          .value=${live(this.text)}
          @input=${this.onInput}
        ></textarea>
        <p slot="hint" class="hint"><a href=${arcade.url('/decks/')}>${say('deckMaker')}</a></p>
      </pairs-field>
      <div class="row" ?hidden=${!deck.length}>${deck.slice(0, SAMPLES).map(entryFaces)}</div>
      <p id="list-summary" role="status" tabindex="-1" .textContent=${summary}></p>
      ${remarkList(remarks, this.onAnswer)}`;
  }
}
