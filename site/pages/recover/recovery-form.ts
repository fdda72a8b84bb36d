import { customElement } from 'lit/decorators.js';
import { request } from '../../scripts/arcade/request.js';
import { AccountForm, type Fields } from '../../scripts/players/account-form.js';

@customElement('recovery-form')
export class RecoveryForm extends AccountForm {
  protected readonly refusedFields = {
    'empty-field': 'username',
    'unknown-account': 'username',
    'wrong-recovery-code': 'code',
    'invalid-password': 'password',
  };

  protected send(fields: Fields): Promise<unknown> {
    return request('POST', '/recover/', new URLSearchParams(fields));
  }
}
