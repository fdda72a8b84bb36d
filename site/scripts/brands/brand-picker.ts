import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../../../components/elements/pairs-field/define.js';
import type { BrandSummary } from '../../../components/protocol/brands.js';
import { Action } from '../page/action.js';
import { confirmAction } from '../page/confirm.js';
import { PageElement } from '../page/page-element.js';
import { say } from './say.js';
import { deleteBrand, ownBrands, storeBrand } from './stored.js';

/** It is in English only. */
const THEME_EDITOR = '/elements/tokens/';

const nameOf = ({ name }: BrandSummary): string => name || say('unnamed');

/** What is not a JSON object is sent as an empty one, and the server says that it is no brand. */
async function readFile(file: File): Promise<object> {
  const text = await file.text();
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

let pickers = 0;

/** Chooses one of the account's brands, and adds, replaces and deletes them. */
@customElement('brand-picker')
export class BrandPicker extends PageElement {
  /** The chosen brand's id, or null for the arcade's look. */
  @property({ attribute: false }) value: string | null = null;
  @state() private outcome = '';
  @query('select') private readonly select!: HTMLSelectElement;
  @query('[type=file]') private readonly fileField!: HTMLInputElement;

  private readonly selectId = `brand-${++pickers}`;
  /** The brand that the next file is to replace. */
  private replacing?: string;
  private readonly action = new Action(this);
  private readonly own = new Task(this, {
    args: () => [],
    task: ownBrands,
    onComplete: ({ brands }) => (this.value = brands.find(({ id }) => id === this.value)?.id ?? null),
  });

  /** Back from the theme editor in another tab. */
  private readonly reload = (): void => void (document.hidden || this.own.run());

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.reload);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.reload);
  }

  private askForFile(replacing?: string): void {
    this.replacing = replacing;
    this.fileField.click();
  }

  private async store(): Promise<void> {
    const { replacing } = this;
    const [file] = this.fileField.files ?? [];
    // So that the same file, once corrected, can be chosen again.
    this.fileField.value = '';
    this.outcome = '';
    if (!file) return;
    this.value = (await storeBrand(await readFile(file), replacing)).id;
    await this.own.run();
    this.outcome = say(replacing ? 'replaced' : 'added');
  }

  private async delete(brand: BrandSummary): Promise<void> {
    const warning = say('deleteWarning', { name: nameOf(brand) });
    const question = { heading: say('deleteAsk'), warning, yes: say('delete'), no: say('cancel') };
    if (!(await confirmAction(question, () => deleteBrand(brand.id)))) return;
    this.value = null;
    await this.own.run();
    this.action.error = '';
    this.outcome = say('deleted');
    this.select.focus();
  }

  private button(label: string, onClick: () => unknown): TemplateResult {
    return html`<button
      type="button"
      aria-disabled=${this.action.isBusy}
      @click=${() => this.action.isBusy || onClick()}
    >
      ${label}
    </button>`;
  }

  protected override render(): TemplateResult {
    const brands = this.own.value?.brands ?? [];
    const chosen = brands.find(({ id }) => id === this.value);
    const option = (id: string, label: string): TemplateResult =>
      html`<option value=${id} .selected=${live(id === (chosen?.id ?? ''))}>${label}</option>`;
    const error = this.action.error || (this.own.error as Error | undefined)?.message;
    return html`<pairs-field>
        <label for=${this.selectId}>${say('brand')}</label>
        <select id=${this.selectId} name="brand" @change=${() => (this.value = this.select.value || null)}>
          ${option('', say('none'))} ${brands.map((brand) => option(brand.id, nameOf(brand)))}
        </select>
        <p slot="hint" class="hint">
          <a href=${THEME_EDITOR} hreflang="en" target="_blank">${say('editor')}</a>
        </p>
      </pairs-field>
      <div class="brand-buttons">
        ${this.button(say('add'), () => this.askForFile())}
        ${chosen ? this.button(say('replace'), () => this.askForFile(chosen.id)) : nothing}
        ${chosen ? this.button(say('delete'), () => this.delete(chosen)) : nothing}
      </div>
      <input
        type="file"
        name="brand-file"
        accept=".json,application/json"
        hidden
        @change=${() => this.action.run(() => this.store())}
        @cancel=${(event: Event) => event.stopPropagation()}
      />
      <p aria-live="polite" class=${error ? 'error' : 'hint'} .textContent=${error ?? this.outcome}></p>`;
  }
}
