import { html, type TemplateResult } from 'lit';
import { query } from 'lit/decorators/query.js';
import '../../../components/elements/pairs-dialog/define.js';
import type { PairsDialog } from '../../../components/index.js';
import { Action } from './action.js';
import { PageElement } from './page-element.js';

/** A modal dialog that is in the page only while it is open. It cannot be closed while its action is under way. */
export abstract class PageDialog extends PageElement {
  protected readonly action = new Action(this);
  @query('pairs-dialog') private readonly dialog!: PairsDialog;
  private settle?: (isDone: boolean) => void;

  constructor(private readonly heading: string) {
    super();
  }

  /** Resolves once it has closed and the focus is back, to whether its action was done. */
  show(): Promise<boolean> {
    this.className = 'contents';
    document.querySelector('#main')?.append(this);
    return new Promise((resolve) => (this.settle = resolve));
  }

  /** The children of the `<pairs-dialog>`. */
  protected abstract content(): unknown;

  protected cancel(): void {
    if (!this.action.isBusy) void this.close(false);
  }

  /** Closes if the action succeeds, and resolves to that. Give any notice afterwards: behind a dialog it is not read out. */
  protected async closeAfter(outcome: Promise<boolean>): Promise<boolean> {
    const isDone = await outcome;
    if (isDone) await this.close(true);
    return isDone;
  }

  private async close(isDone: boolean): Promise<void> {
    // Closing it before it is removed gives the focus back.
    this.dialog.open = false;
    await this.dialog.updateComplete;
    this.remove();
    this.settle?.(isDone);
  }

  protected override render(): TemplateResult {
    return html`<pairs-dialog
      open
      heading=${this.heading}
      @pairs-before-close=${(event: Event) => this.action.isBusy && event.preventDefault()}
      @pairs-close=${this.cancel}
      >${this.content()}</pairs-dialog
    >`;
  }
}
