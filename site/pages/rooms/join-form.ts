import { customElement } from 'lit/decorators.js';
import '../../../components/elements/pairs-field/define.js';
import { Action, leaveFor } from '../../scripts/page/action.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { codeIn, roomUrl } from '../../scripts/rooms/addresses.js';
import { RoomRoutes } from '../../scripts/rooms/api.js';
import { say } from './say.js';

async function join(data: FormData): Promise<void> {
  const typed = codeIn(data.get('code') as string);
  if (!typed) throw new Error(say('noCode'));
  const { code } = await new RoomRoutes(typed).room();
  await leaveFor(roomUrl(code));
}

/** Wraps the form for a room's code, and checks the code here, where a typo is easy to correct. A pasted link will do too. */
@customElement('join-form')
export class JoinForm extends PageElement {
  private readonly joining = new Action(this);

  constructor() {
    super();
    this.addEventListener('submit', (event) => void this.joining.submit(event, join, 'code'));
  }
}
