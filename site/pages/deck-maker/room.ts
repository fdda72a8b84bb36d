import { arcade } from '#arcade';
import { find, setUnavailable } from '../../scripts/page/dom.js';
import type { Editor } from './editor.js';
import { onOutput } from './output.js';
import { storeDraft } from './store.js';

/** A room plays a stored deck. So this stores the draft, and takes it to the form that makes a room. */
export function connectRoomOutput(editor: Editor): void {
  editor.watch(() => setUnavailable(find('#make-room'), !editor.deck));
  onOutput(editor, '#make-room', async () => {
    const { id } = await storeDraft(editor, find('#storing-for-room'));
    location.assign(arcade.url(`/rooms/?deck=${id}&game=${editor.draft.game}`));
  });
}
