import type { Case } from '../../../components/protocol/moderation.js';
import { find, setUnavailable } from '../../scripts/page/dom.js';
import { type ActionName, targetsOf } from './actions.js';
import { act } from './api.js';
import type { Deeds } from './deeds.js';
import { RenameDialog } from './rename.js';
import { Selection } from './selection.js';

const actionOf = (button: HTMLElement): ActionName => button.dataset.action as ActionName;

/** Select all, and the buttons that act on the selection. */
export class Toolbar {
  private readonly box = find('#toolbar');
  private readonly buttons = [...this.box.querySelectorAll<HTMLElement>('[data-action]')];
  private readonly selection = new Selection(find('input', this.box), find('#rows'), () => this.showCount());
  private readonly renameDialog: RenameDialog;

  constructor(private readonly deeds: Deeds) {
    this.renameDialog = new RenameDialog(deeds);
    for (const button of this.buttons) button.addEventListener('click', () => this.run(actionOf(button)));
  }

  /** Offers some actions on some cases, and gives the cases' rows. */
  offer(actions: readonly ActionName[], cases: readonly Case[]): HTMLElement[] {
    this.box.hidden = !cases.length;
    for (const button of this.buttons) button.hidden = !actions.includes(actionOf(button));
    return this.selection.replace(cases);
  }

  private showCount(): void {
    const { cases } = this.selection;
    find('#selected').textContent = `${cases.length} selected`;
    for (const button of this.buttons) setUnavailable(button, !targetsOf(actionOf(button), cases).length);
  }

  private run(action: ActionName): void {
    const { cases } = this.selection;
    const ids = targetsOf(action, cases);
    if (!ids.length) return;
    if (action === 'rename') this.renameDialog.ask(ids, cases[0]?.name ?? '');
    else void this.deeds.perform(() => act({ action, ids }));
  }
}
