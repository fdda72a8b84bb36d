import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { PairsField } from '../../../components/index.js';
import { explain } from '../../scripts/decks/explain.js';
import { LONGEST_TITLE } from '../../scripts/decks/link.js';
import { withChoicesOf } from '../../scripts/decks/list/edits.js';
import { LIST_LIMITS, type Reading } from '../../scripts/decks/list/list.js';
import { readText } from '../../scripts/decks/list/read.js';
import { isSeparator, type Separator } from '../../scripts/decks/list/separators.js';
import { addMedia } from './add-media.js';
import { DraftElement } from './draft-element.js';
import { BLANK, BLANK_LIST, type Draft, isEmpty } from './draft.js';
import { takeFiles } from './files.js';
import './list-report.js';
import { draftOfFile } from './open.js';
import { kindOf } from './prepare-media.js';
import { say } from './say.js';

const SEPARATORS = ['tab', 'comma', 'semicolon', 'dash', 'equals', 'colon', 'bar', 'space'] as const;

/** The first step. It reads the shell's text box and file field, and draws the list's options and report below them. */
@customElement('list-source')
export class ListSource extends DraftElement {
  @property({ attribute: false }) isSaved = true;
  @property({ attribute: false }) goToRow?: (number: number) => unknown;
  /** The one that was chosen. Without it, the reader guesses. */
  @state() private separator?: Separator;
  @query('pairs-field') private readonly field!: PairsField;
  @query('textarea') private readonly box!: HTMLTextAreaElement;
  @query('[type=file]') private readonly fileField!: HTMLInputElement;

  private readonly boxReading = new Task(this, {
    task: () => readText(this.box.value, this.separator),
    onComplete: (reading) => this.useReading(reading),
    onError: (error) => {
      const text = this.box.value;
      if (text.length <= LIST_LIMITS.textBytes) this.change({ text, remarks: [], list: BLANK_LIST });
      this.field.error = explain(error);
    },
  });

  private readonly fileReading = new Task(this, {
    task: async ([file]: [File]) => ({ name: file.name, draft: await draftOfFile(file, this.draft) }),
    onComplete: ({ name, draft }) => {
      this.replace(draft, say('replaced', { name }));
      this.field.error = '';
    },
    onError: (error) => this.field.report(explain(error)),
  });

  /** A list is read before the pictures and sounds that came with it, since it may name them. */
  async take(files: readonly File[]): Promise<void> {
    const [list, another] = files.filter((file) => !kindOf(file));
    const media = files.filter(kindOf);
    if (another) return this.field.report(say('oneListAtATime'));
    if (list) await this.fileReading.run([list]);
    if (media.length && !(list && this.fileReading.error)) await addMedia(this, media);
  }

  private useReading({ list, remarks, separator, title = '' }: Reading): void {
    this.field.error = '';
    this.change({
      text: this.box.value,
      title: this.draft.title || title.slice(0, LONGEST_TITLE),
      list: list.rows.length ? withChoicesOf(this.draft.list, list) : BLANK_LIST,
      remarks,
      separator,
    });
  }

  /** A browser would take many seconds to lay it out. */
  private refuseHugePaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= LIST_LIMITS.textBytes) return;
    event.preventDefault();
    readText(text).catch((error) => this.field.report(explain(error)));
  }

  /** A phone's keyboard pastes by typing, which Chrome does line by line: 500 rows would take seconds. */
  private insertAtOnce(event: InputEvent): void {
    const { box } = this;
    if (event.inputType !== 'insertText' || !event.data?.trim().includes('\n')) return;
    event.preventDefault();
    box.setRangeText(event.data, box.selectionStart, box.selectionEnd, 'end');
    void this.boxReading.run();
  }

  private chooseSeparator({ target }: Event): void {
    const { value } = target as HTMLSelectElement;
    this.separator = isSeparator(value) ? value : undefined;
    void this.boxReading.run();
  }

  private clear(): void {
    this.replace(BLANK, say('cleared'));
    this.box.focus();
  }

  protected override firstUpdated(): void {
    const { box, fileField } = this;
    box.addEventListener('input', () => void this.boxReading.run());
    box.addEventListener('beforeinput', (event) => this.insertAtOnce(event));
    box.addEventListener('paste', (event) => this.refuseHugePaste(event));
    // This fetches the reader's script before the first paste needs it.
    box.addEventListener('focus', () => void readText('').catch(() => undefined), { once: true });
    fileField.addEventListener('change', () => void this.take(takeFiles(fileField)));

    // Either field may have been used before this script came.
    if (box.value) void this.boxReading.run();
    else box.value = this.draft.text;
    void this.take(takeFiles(fileField));
  }

  /** Shows in the box what was changed elsewhere. Writing what is there already would move the caret. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const { text, list, separator } = this.draft;
    const before: Draft = changed.get('draft') ?? this.draft;
    const isUnchanged = text === this.box.value || (text === before.text && list === before.list);
    // Text that is still being read is about to become the draft's.
    if (!this.hasUpdated || isUnchanged || this.boxReading.status === TaskStatus.PENDING) return;
    this.box.value = text;
    this.field.error = '';
    if (separator !== this.separator) this.separator = undefined;
  }

  private options(): unknown {
    const { list } = this.draft;
    const option = (name: Separator): unknown =>
      html`<option value=${name} .selected=${live(name === this.separator)}>${say(name)}</option>`;
    return html`<button class="quiet" @click=${this.clear}>${say('clear')}</button>
      <div class="options">
        <label>
          <input
            type="checkbox"
            .checked=${live(list.hasHeadings)}
            @change=${() => this.change({ list: { ...list, hasHeadings: !list.hasHeadings } })}
          />${say('hasHeadings')}
        </label>
        <label>
          ${say('separator')}
          <select @change=${this.chooseSeparator}>
            <option value="" .selected=${live(!this.separator)}>${say('separatorGuess')}</option>
            ${SEPARATORS.map(option)}
          </select>
        </label>
      </div>`;
  }

  protected override render(): unknown {
    return html`${isEmpty(this.draft) ? nothing : this.options()}
      <list-report .draft=${this.draft} .made=${this.made} .goToRow=${this.goToRow}></list-report>
      <p class="error" role="alert">${this.isSaved ? '' : say('notKept')}</p>`;
  }
}
