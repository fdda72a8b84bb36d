import { arcade } from '#arcade';
import '../../../components/elements/pairs-field/define.js';
import type { ArcadeError } from '../../../components/client/request.js';
import { Action, FieldError, leaveFor } from '../page/action.js';
import { PageElement } from '../page/page-element.js';

export type Fields = Readonly<Record<string, string>>;

/** Wraps a form that also works with scripts off. Sent from here, it is sent once, and a refusal keeps all that was typed. */
export abstract class AccountForm extends PageElement {
  /** The name of the field that a refusal is about, by its code. */
  protected abstract readonly refusedFields: Fields;

  private readonly sending = new Action(this);

  constructor() {
    super();
    this.addEventListener('submit', (event) => void this.sending.submit(event, (data) => this.submit(data)));
  }

  protected abstract send(fields: Fields): Promise<unknown>;

  private async submit(data: FormData): Promise<void> {
    const fields = Object.fromEntries(data) as Fields;
    await this.send(fields).catch(({ code, message }: ArcadeError) => {
      throw new FieldError(message, this.refusedFields[code] ?? '');
    });
    await leaveFor(arcade.url(fields.next || '/index.php'));
  }

  protected override updated(): void {
    this.querySelector('[type=submit]')?.setAttribute('aria-disabled', String(this.sending.isBusy));
  }
}
