import type { CrashGame } from '../../../../components/games/crash/crash-game.js';
import { find } from '../../../scripts/page/dom.js';
import { showFormError } from '../../../scripts/page/form-errors.js';

/** The page's own panels on the console's screen, with one line for errors at the bottom. */
export class Cover {
  readonly box = find('.cover');

  constructor(private readonly game: CrashGame) {
    for (const button of this.box.querySelectorAll<HTMLElement>('[data-show]'))
      button.addEventListener('click', () => void this.show(button.dataset.show ?? ''));
    for (const button of this.box.querySelectorAll('[data-close]'))
      button.addEventListener('click', () => void this.close());
  }

  async show(name: string, error = ''): Promise<void> {
    const wanted = find(`[data-panel=${name}]`, this.box);
    for (const panel of this.box.querySelectorAll<HTMLElement>('[data-panel]'))
      panel.hidden = panel !== wanted;
    this.game.covered = true;
    await this.game.updateComplete;
    this.showError(error);
    find('input:not([type=hidden]), button', wanted).focus({ preventScroll: true });
  }

  /** Shows a message, or clears it, and marks the field that it is about. */
  showError(message: string, field?: HTMLInputElement): void {
    showFormError(this.box, message, field);
  }

  private async close(): Promise<void> {
    this.game.covered = false;
    await this.game.updateComplete;
    this.game.focus({ preventScroll: true });
  }
}
