import { find } from '../page/dom.js';
import { codeIn, roomUrl } from './addresses.js';
import { RoomRoutes } from './api.js';
import { FieldError, leaveFor, onSubmit } from './forms.js';
import { say } from './say.js';

/** The code is checked here, where a slip is easy to put right. A pasted link will do too. */
export function connectJoining(): void {
  const field = find<HTMLInputElement>('#code');

  async function join(): Promise<void> {
    const typed = codeIn(field.value);
    if (!typed) throw new FieldError(say('noCode'), field);
    const { code } = await new RoomRoutes(typed).room();
    await leaveFor(roomUrl(code));
  }

  onSubmit(find('#join'), join, field);
}
