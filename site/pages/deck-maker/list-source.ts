import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { PairsField } from '../../../components/index.js';
import { explain } from '../../scripts/decks/explain.js';
import { LONGEST_TITLE } from '../../scripts/decks/link.js';
import {
  type Answer,
  type Choices,
  isAboutFile,
  isAboutTable,
  withChoices,
} from '../../scripts/decks/list/choices.js';
import { choicesAfterEdit, withAnswer, withChoicesOf, withHeadings } from '../../scripts/decks/list/edits.js';
import { LIST_LIMITS, type Reading } from '../../scripts/decks/list/list.js';
import { readText } from '../../scripts/decks/list/read.js';
import { isSeparator } from '../../scripts/decks/list/separators.js';
import type { Remark } from '../../scripts/decks/remark.js';
import { addMedia } from './add-media.js';
import { DraftElement } from './draft-element.js';
import { BLANK, BLANK_LIST, type Draft, isEmpty } from './draft.js';
import { takeFiles } from './files.js';
import './list-report.js';
import { draftOfFile } from './open.js';
import { kindOf } from './prepare-media.js';
import { say } from './say.js';

const SEPARATORS = ['tab', 'comma', 'semicolon', 'dash', 'equals', 'colon', 'bar', 'space'] as const;

const needsFile = ({ offers = [] }: Remark): boolean => offers.some(({ answer }) => isAboutFile(answer));

/** A question that is settled goes, unless it is the only way to another sheet or encoding. */
const withoutQuestion = (remarks: readonly Remark[], settled: Remark): Remark[] =>
  remarks.flatMap((remark) => {
    if (remark !== settled) return remark;
    return needsFile(remark) ? { ...remark, confirmation: undefined } : [];
  });

/** The first step. It reads the shell's text box and file field, and draws the list's options and report below them. */
@customElement('list-source')
export class ListSource extends DraftElement {
  @property({ attribute: false }) isSaved = true;
  @property({ attribute: false }) goToRow?: (number: number) => unknown;
  @query('pairs-field') private readonly field!: PairsField;
  @query('textarea') private readonly box!: HTMLTextAreaElement;
  @query('[type=file]') private readonly fileField!: HTMLInputElement;

  private readonly boxReading = new Task(this, {
    task: async ([choices, undoMessage]: [Choices, string?]) => ({
      choices,
      undoMessage,
      reading: await readText(this.box.value, choices),
    }),
    onComplete: ({ reading, choices, undoMessage }) => this.useReading(reading, choices, undoMessage),
    onError: (error) => {
      const text = this.box.value;
      if (text.length <= LIST_LIMITS.textBytes) this.change({ text, remarks: [], list: BLANK_LIST });
      this.field.error = explain(error);
    },
  });

  private readonly fileReading = new Task(this, {
    task: async ([file, choices]: [File, Choices?]) => ({
      file,
      draft: await draftOfFile(file, this.draft, choices),
    }),
    onComplete: ({ file, draft }) => {
      const { title, stored } = this.draft;
      if (file === this.draft.file) this.change({ ...draft, title, stored });
      else this.replace(draft, say('replaced', { name: file.name }));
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

  private useReading(
    { list, remarks, separator, title = '' }: Reading,
    choices: Choices,
    undoMessage?: string,
  ): void {
    const { draft, box } = this;
    const isAsRead = box.value === draft.text;
    // Another sheet or encoding stays on offer for as long as the text is the file's.
    const aboutFile = draft.remarks.filter((remark) => isAsRead && needsFile(remark));
    this.field.error = '';
    this.change(
      {
        text: box.value,
        title: draft.title || title.slice(0, LONGEST_TITLE),
        list: list.rows.length ? withChoicesOf(draft.list, list) : BLANK_LIST,
        remarks: [...aboutFile, ...remarks],
        file: isAsRead ? draft.file : undefined,
        separator,
        choices,
      },
      undoMessage,
    );
  }

  private readBox(): void {
    const { choices, text } = this.draft;
    void this.boxReading.run([choicesAfterEdit(choices, text, this.box.value)]);
  }

  private readonly onAnswer = async (answer: Answer, remark: Remark): Promise<void> => {
    const { list, file, remarks } = this.draft;
    const choices = withChoices(this.draft.choices, answer);
    if (isAboutTable(answer)) this.change({ list: withAnswer(list, answer) });
    else if (answer === remark.confirmation)
      this.change({ choices, remarks: withoutQuestion(remarks, remark) });
    else if (file && isAboutFile(answer)) await this.fileReading.run([file, choices]);
    else await this.boxReading.run([choices, say('readAnew')]);
  };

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
    this.readBox();
  }

  private chooseSeparator({ target }: Event): void {
    const { value } = target as HTMLSelectElement;
    void this.boxReading.run([{ ...this.draft.choices, separator: value || undefined, rowForm: undefined }]);
  }

  private clear(): void {
    this.replace(BLANK, say('cleared'));
    this.box.focus();
  }

  protected override firstUpdated(): void {
    const { box, fileField } = this;
    box.addEventListener('input', () => this.readBox());
    box.addEventListener('beforeinput', (event) => this.insertAtOnce(event));
    box.addEventListener('paste', (event) => this.refuseHugePaste(event));
    // This fetches the reader's script before the first paste needs it.
    box.addEventListener('focus', () => void readText('').catch(() => undefined), { once: true });
    fileField.addEventListener('change', () => void this.take(takeFiles(fileField)));

    // Either field may have been used before this script came.
    if (box.value) this.readBox();
    else box.value = this.draft.text;
    void this.take(takeFiles(fileField));
  }

  /** Shows in the box what was changed elsewhere. Writing what is there already would move the caret. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const { text, list } = this.draft;
    const before: Draft = changed.get('draft') ?? this.draft;
    const isUnchanged = text === this.box.value || (text === before.text && list === before.list);
    // Text that is still being read is about to become the draft's.
    if (!this.hasUpdated || isUnchanged || this.boxReading.status === TaskStatus.PENDING) return;
    this.box.value = text;
    this.field.error = '';
  }

  private options(): unknown {
    const { list, choices } = this.draft;
    const { separator = '' } = choices;
    const option = (value: string, text: string): unknown =>
      html`<option value=${value} .selected=${live(value === separator)}>${text}</option>`;
    return html`<button class="quiet" @click=${this.clear}>${say('clear')}</button>
      <div class="options">
        <label>
          <input
            type="checkbox"
            .checked=${live(list.hasHeadings)}
            @change=${() => this.change({ list: withHeadings(list, !list.hasHeadings) })}
          />${say('hasHeadings')}
        </label>
        <label>
          ${say('separator')}
          <select @change=${this.chooseSeparator}>
            ${option('', say('separatorGuess'))} ${SEPARATORS.map((name) => option(name, say(name)))}
            ${separator && !isSeparator(separator) ? option(separator, say('otherSeparator')) : nothing}
          </select>
        </label>
      </div>`;
  }

  protected override render(): unknown {
    return html`${isEmpty(this.draft) ? nothing : this.options()}
      <list-report
        .draft=${this.draft}
        .made=${this.made}
        .goToRow=${this.goToRow}
        .onAnswer=${this.onAnswer}
      ></list-report>
      <p class="error" role="alert">${this.isSaved ? '' : say('notKept')}</p>`;
  }
}
