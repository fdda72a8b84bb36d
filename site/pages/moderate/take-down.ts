import type { PairsDialog } from '../../../components/elements/pairs-dialog/pairs-dialog.js';
import { create, find } from '../../scripts/page/dom.js';
import { showFormError } from '../../scripts/page/form-errors.js';
import { LatestRequest } from '../../scripts/page/latest-request.js';
import { showNotice } from '../../scripts/page/notice.js';
import { type Finding, lookUp, type Remedy } from './findings.js';

/** Finds a deck or a room, and shows what it is before anything can be done to it. */
export class TakeDownDialog {
  private readonly dialog = find<PairsDialog>('#take-down');
  private readonly form = find('form', this.dialog);
  private readonly input = find<HTMLInputElement>('input', this.form);
  private readonly found = find('#found');
  private readonly request = new LatestRequest();
  private isBusy = false;

  constructor(opener: HTMLElement) {
    opener.addEventListener('click', () => {
      this.input.value = '';
      this.forget();
      this.dialog.open = true;
    });
    find('[data-cancel]', this.dialog).addEventListener('click', () => (this.dialog.open = false));
    this.input.addEventListener('input', () => this.forget());
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.search();
    });
  }

  /** What is on show, or on its way, must never be of something other than what is typed. */
  private forget(): void {
    this.request.cancel();
    this.found.replaceChildren();
    showFormError(this.form, '');
  }

  private async search(): Promise<void> {
    this.forget();
    this.found.textContent = 'Looking…';
    const answer = await this.request.answer(lookUp(this.input.value).catch((error: Error) => error));
    if (answer instanceof Error) {
      this.found.replaceChildren();
      showFormError(this.form, answer.message, this.input);
    } else if (answer) this.show(answer);
  }

  private show({ title, about, href, remedies }: Finding): void {
    const link = create('a', { href, target: '_blank' }, create('bdi', {}, title));
    const buttons = remedies.map((remedy) =>
      create('button', { type: 'button', onclick: () => this.apply(remedy) }, remedy.label),
    );
    this.found.replaceChildren(
      create('h3', {}, link),
      create('p', {}, about),
      create('div', { className: 'actions' }, ...buttons),
    );
  }

  private async apply({ run, done }: Remedy): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      await run();
      this.dialog.open = false;
      // Behind an open dialog it would not be read out.
      await this.dialog.updateComplete;
      showNotice('moderation', done);
    } catch (error) {
      const { message } = error as Error;
      if (this.dialog.open) showFormError(this.form, message);
      else showNotice('moderation', message);
    }
    this.isBusy = false;
  }
}
