import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { BrandSummary, OwnBrands } from '../../../components/protocol/brands.js';
import { type Brand, readBrand } from '../../../components/rules/brand.js';
import { deleteBrand, fetchBrand, ownBrands, storeBrand } from '../../scripts/brands/stored.js';
import { Action } from '../../scripts/page/action.js';
import { confirmAction } from '../../scripts/page/confirm.js';
import { whenLoaded } from '../../scripts/page/loading.js';
import { showNotice } from '../../scripts/page/notice.js';
import { PageElement } from '../../scripts/page/page-element.js';

const nameOf = ({ name }: BrandSummary): string => name || 'a brand with no name';

function whyNotStored(standing: OwnBrands['standing']): TemplateResult {
  const registration = arcade.url('/registration.php?next=/elements/tokens/&needs=password');
  if (standing === 'password-needed')
    return html`To store brands, <a href=${registration}>give your profile a password</a>.`;
  if (standing !== 'not-registered') return html`This account may not store brands.`;
  return html`To give a brand to a room or a deck, <a href=${registration}>make an account</a>. If you have
    one, download the brand, <a href=${arcade.url('/login/?next=/elements/tokens/')}>log in</a>, and open it
    again.`;
}

/** Stores the editor's brand in the account, and opens, replaces and deletes those that are there. */
@customElement('stored-brands')
export class StoredBrands extends PageElement {
  /** What is in the editor, which may have faults. */
  @property({ attribute: false }) brand!: Brand;
  @property({ attribute: false }) onOpen!: (brand: Brand) => void;
  @query('button') private readonly storeButton?: HTMLButtonElement;

  private readonly action = new Action(this);
  private readonly own = new Task(this, { task: ownBrands, args: () => [] });

  private async store(id?: string): Promise<string> {
    const stored = await storeBrand(readBrand(this.brand), id);
    await this.own.run();
    return `Stored ${nameOf(stored)}. ${id ? 'Its rooms and decks have the new look.' : 'You can now choose it for a room or a deck.'}`;
  }

  private async replace(stored: BrandSummary): Promise<void> {
    const question = {
      heading: `Replace ${nameOf(stored)}?`,
      warning: 'It becomes what is in the editor, in every room and deck that has it.',
      yes: 'Replace the brand',
      no: 'Cancel',
    };
    await confirmAction(question, async () => showNotice('brand', await this.store(stored.id)));
  }

  private async delete(stored: BrandSummary): Promise<void> {
    const question = {
      heading: `Delete ${nameOf(stored)}?`,
      warning: 'The rooms and decks that have it go back to the arcade’s look.',
      yes: 'Delete the brand',
      no: 'Cancel',
    };
    if (!(await confirmAction(question, () => deleteBrand(stored.id)))) return;
    showNotice('brand', `Deleted ${nameOf(stored)}.`);
    await this.own.run();
    this.storeButton?.focus();
  }

  private row(stored: BrandSummary): TemplateResult {
    const button = (verb: string, onClick: () => unknown): TemplateResult =>
      html`<button class="button quiet" aria-label="${verb} ${nameOf(stored)}" @click=${onClick}>
        ${verb}
      </button>`;
    const open = async (): Promise<void> => this.onOpen(await fetchBrand(stored.id));
    return html`<li class="theme-actions">
      <bdi>${stored.name || 'No name'}</bdi>
      ${button('Open', () => this.action.runWithNotice('brand', open))}
      ${button('Replace', () => this.replace(stored))} ${button('Delete', () => this.delete(stored))}
    </li>`;
  }

  private list({ standing, brands }: OwnBrands): TemplateResult {
    if (standing !== 'allowed') return html`<p class="hint">${whyNotStored(standing)}</p>`;
    const store = (): unknown => this.action.runWithNotice('brand', () => this.store());
    return html`<p>
        <button class="button" aria-disabled=${this.action.isBusy} @click=${store}>
          Store in my account
        </button>
      </p>
      <ul aria-label="Your brands" ?hidden=${!brands.length}>
        ${repeat(
          brands,
          ({ id }) => id,
          (stored) => this.row(stored),
        )}
      </ul>`;
  }

  protected override render(): unknown {
    return whenLoaded(this.own, (own) => this.list(own), { keepLast: true });
  }
}
