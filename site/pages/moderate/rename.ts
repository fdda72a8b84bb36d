import type { PairsDialog } from '../../../components/elements/pairs-dialog/pairs-dialog.js';
import { find } from '../../scripts/page/dom.js';
import { showFormError } from '../../scripts/page/form-errors.js';
import { act } from './api.js';
import type { Deeds } from './deeds.js';

/** Asks before renaming. One player can be given a chosen name; otherwise each gets a neutral one. */
export class RenameDialog {
  private readonly dialog = find<PairsDialog>('#rename');
  private readonly form = find('form', this.dialog);
  private readonly name = find<HTMLInputElement>('input', this.form);
  private ids: readonly number[] = [];

  constructor(private readonly deeds: Deeds) {
    find('[data-cancel]', this.dialog).addEventListener('click', () => (this.dialog.open = false));
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.rename();
    });
  }

  ask(ids: readonly number[], firstName: string): void {
    const isOne = ids.length === 1;
    this.ids = ids;
    this.name.value = '';
    find('[data-one]', this.form).hidden = !isOne;
    find('[data-many]', this.form).hidden = isOne;
    showFormError(this.form, '');
    Object.assign(this.dialog, {
      heading: `Rename ${isOne ? firstName : `${ids.length} players`}`,
      open: true,
    });
  }

  private rename(): Promise<void> {
    const { dialog, form, ids, name } = this;
    return this.deeds.perform(
      async () => {
        const entry = await act({ action: 'rename', ids, name: name.value.trim() || undefined });
        dialog.open = false;
        return entry;
      },
      ({ message }) => {
        if (dialog.open) showFormError(form, message, ids.length === 1 ? name : undefined);
        return dialog.open;
      },
    );
  }
}
