import { arcade } from '#arcade';
import { customElement } from 'lit/decorators.js';
import type { Online } from '../../scripts/arcade/arcade.js';
import { Action, leaveFor } from '../../scripts/page/action.js';
import { confirmAction } from '../../scripts/page/confirm.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { say } from './say.js';

const online = arcade.online as Online;

async function logOut(): Promise<void> {
  await online.logOut();
  await leaveFor(arcade.url('/index.php'));
}

async function warnAndLogOut(): Promise<void> {
  if ((await online.me()).hasPassword) return logOut();
  const question = {
    heading: say('noPassword'),
    warning: say('logOutWarning'),
    yes: say('logOutAnyway'),
    no: say('stay'),
  };
  await confirmAction(question, logOut);
}

/** Wraps the form that logs out, and warns first if the player has no password to come back with. */
@customElement('logout-form')
export class LogoutForm extends PageElement {
  private readonly leaving = new Action();

  constructor() {
    super();
    this.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.leaving.runWithNotice('logout', warnAndLogOut);
    });
  }
}
