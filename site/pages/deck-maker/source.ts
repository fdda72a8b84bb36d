// The first step: the text box, the file field, and what is dropped on the page.
import type { PairsField } from '../../../components/index.js';
import { find } from '../../scripts/page/dom.js';
import { LatestRequest } from '../../scripts/page/latest-request.js';
import { explain } from '../../scripts/decks/explain.js';
import { LONGEST_TITLE } from '../../scripts/decks/link.js';
import { withChoicesOf } from '../../scripts/decks/list/edits.js';
import { LIST_LIMITS } from '../../scripts/decks/list/list.js';
import { readText } from '../../scripts/decks/list/read.js';
import { isSeparator } from '../../scripts/decks/list/separators.js';
import { say } from '../../scripts/decks/say.js';
import { addMedia } from './add-media.js';
import { BLANK, BLANK_LIST, type Draft, isEmpty } from './draft.js';
import type { Editor } from './editor.js';
import { onFilesChosen, onFilesDropped } from './files.js';
import { draftOfFile } from './open.js';
import { kindOf } from './prepare.js';

export class Source {
  private readonly box = find<HTMLTextAreaElement>('[name=list]');
  private readonly field = find<PairsField>('#list-field');
  private readonly separator = find<HTMLSelectElement>('#separator');
  private readonly title = find<HTMLInputElement>('#title');
  private readonly headings = find<HTMLInputElement>('#headings');
  private readonly reading = new LatestRequest();

  constructor(private readonly editor: Editor) {
    const { box, title, headings } = this;
    // On a slow network, people paste before this script has come.
    const early = box.value;
    editor.watch((draft, before) => this.show(draft, before));
    if (early) box.value = early;
    if (early) void this.readBox();

    box.addEventListener('input', () => void this.readBox());
    box.addEventListener('beforeinput', (event) => this.insertAtOnce(event));
    box.addEventListener('paste', (event) => this.refuseHugePaste(event));
    // The reader is then here by the time of the first paste.
    box.addEventListener('focus', () => void readText('').catch(() => undefined), { once: true });
    this.separator.addEventListener('change', () => void this.readBox());
    title.maxLength = LONGEST_TITLE;
    title.addEventListener('input', () => editor.change({ title: title.value }));
    headings.addEventListener('change', () =>
      editor.change({ list: { ...editor.draft.list, hasHeadings: headings.checked } }),
    );
    find('#clear').addEventListener('click', () => {
      this.replace(BLANK, say('cleared'));
      box.focus();
    });
    for (const field of ['[name=file]', '#media']) onFilesChosen(find(field), (files) => this.take(files));
    onFilesDropped(find('.maker'), (files) => this.take(files));
  }

  /** Puts another draft in place of this one. */
  replace(draft: Draft, message: string): void {
    this.separator.value = '';
    if (isEmpty(this.editor.draft)) this.editor.change({ separator: undefined, ...draft });
    else this.editor.changeWithUndo(draft, message);
    this.box.value = draft.text;
    this.field.error = '';
  }

  private show({ text, title, list }: Draft, before?: Draft): void {
    // Writing what is there already would move the caret.
    if (text !== before?.text && text !== this.box.value) this.box.value = text;
    if (text !== before?.text) this.field.error = '';
    if (title !== this.title.value) this.title.value = title;
    this.headings.checked = list.hasHeadings;
    find('#list-options').hidden = find('#clear').hidden = isEmpty(this.editor.draft);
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
    void this.readBox();
  }

  private async readBox(): Promise<void> {
    const [text, chosen] = [this.box.value, this.separator.value];
    try {
      const reading = await this.reading.answer(readText(text, isSeparator(chosen) ? chosen : undefined));
      if (!reading) return;
      const { list, remarks, separator } = reading;
      const { draft } = this.editor;
      const title = draft.title || (reading.title ?? '').slice(0, LONGEST_TITLE);
      const kept = list.rows.length ? withChoicesOf(draft.list, list) : BLANK_LIST;
      this.editor.change({ text, title, remarks, separator, list: kept });
    } catch (error) {
      if (text !== this.box.value) return;
      if (text.length <= LIST_LIMITS.textBytes) this.editor.change({ text, remarks: [], list: BLANK_LIST });
      this.field.error = explain(error);
    }
  }

  /** A list is read before the pictures and sounds that came with it, since it may name them. */
  private async take(files: readonly File[]): Promise<void> {
    const [list, another] = files.filter((file) => !kindOf(file));
    const media = files.filter(kindOf);
    if (another) return this.field.report(say('oneListAtATime'));
    try {
      const draft = list && (await this.reading.answer(draftOfFile(list, this.editor.draft)));
      if (draft) this.replace(draft, say('replaced', { name: list.name }));
      if (media.length) await addMedia(this.editor, media);
    } catch (error) {
      this.field.report(explain(error));
    }
  }
}
