import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators/custom-element.js';
import english from '../../phrases/logout-warning.json' with { type: 'json' };
import { PageElement } from '../page/page-element.js';
import { sayFrom } from '../page/say.js';

const say = sayFrom('logout-warning', english);

/** On a form that logs the player out, warns one who has no password to come back with. */
@customElement('logout-warning')
export class LogoutWarning extends PageElement {
  private readonly me = new Task(this, { task: async () => arcade.online?.me(), args: () => [] });

  protected override render(): unknown {
    return this.me.render({
      complete: (me) =>
        me?.hasPassword
          ? nothing
          : html`${say('noWayBack')} <a href=${arcade.url('/profile/#password-form')}>${say('addOne')}</a>`,
      error: () => say('noWayBack'),
    });
  }
}
