import { html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { showNotice } from '../page/notice.js';
import { PageDialog } from '../page/page-dialog.js';
import './brand-picker.js';
import type { BrandPicker } from './brand-picker.js';
import { say } from './say.js';

/** A room or a deck. */
interface Branded {
  readonly title: string;
  readonly brandId?: string | null;
}

type Give = (brand: string | null) => Promise<unknown>;

@customElement('brand-dialog')
class BrandDialog extends PageDialog {
  @query('brand-picker') private readonly picker!: BrandPicker;

  constructor(
    private readonly branded: Branded,
    private readonly give: Give,
  ) {
    super(say('brandOf', { title: branded.title }));
  }

  protected content(): TemplateResult {
    const save = (): unknown => this.closeAfter(this.action.run(() => this.give(this.picker.value)));
    return html`<brand-picker .value=${this.branded.brandId ?? null}></brand-picker>
      <p class="error" role="alert">${this.action.error}</p>
      <button slot="footer" class="primary" @click=${save}>${say('save')}</button>
      <button slot="footer" @click=${this.cancel}>${say('cancel')}</button>`;
  }
}

/** Opens the picker for a room or a deck. `reload` follows even a Cancel, since a brand may have been deleted. */
export function brandButton(branded: Branded, give: Give, reload: () => unknown): TemplateResult {
  const open = async (): Promise<void> => {
    if (await new BrandDialog(branded, give).show()) showNotice('brand', say('given'));
    reload();
  };
  return html`<button aria-label=${say('brandOf', { title: branded.title })} @click=${open}>
    ${say('brand')}
  </button>`;
}
