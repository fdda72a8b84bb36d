import { arcade } from '#arcade';
import { confirmAction } from '../../../scripts/page/confirm.js';
import { find } from '../../../scripts/page/dom.js';
import { showNotice } from '../../../scripts/page/notice.js';
import { DATE_LANGUAGE } from '../../../scripts/page/say.js';
import { onSubmit } from '../../../scripts/rooms/forms.js';
import type { LiveRoom } from '../live-room.js';
import { say } from '../say.js';

const dates = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'long' });

function connectTick(live: LiveRoom, setting: 'generatesNames' | 'isClosed'): void {
  const box = find<HTMLInputElement>(`#${setting}`);
  live.watch(
    ({ hosting }) => hosting.room[setting],
    (isOn) => (box.checked = isOn),
  );
  box.onchange = () =>
    live.act(live.routes.change({ [setting]: box.checked })).catch(({ message }: Error) => {
      box.checked = live.state.hosting.room[setting];
      showNotice('room', message);
    });
}

function connectTitle(live: LiveRoom): void {
  const field = find<HTMLInputElement>('#title');
  live.watch(
    ({ hosting }) => hosting.room.title,
    (title) => (field.value = title),
  );
  async function save(): Promise<void> {
    await live.act(live.routes.change({ title: field.value }));
    showNotice('room', say('saved'));
  }
  onSubmit(find('#retitle'), save, field);
}

async function startAfresh(live: LiveRoom): Promise<void> {
  const question = {
    heading: say('afreshAsk'),
    warning: say('afreshWarning'),
    yes: say('afreshYes'),
    no: say('cancel'),
  };
  if (await confirmAction(question, () => live.act(live.routes.startAfresh())))
    showNotice('room', say('afreshDone'));
}

async function deleteRoom(live: LiveRoom): Promise<void> {
  const question = {
    heading: say('deleteAsk'),
    warning: say('deleteWarning', { title: live.state.hosting.room.title }),
    yes: say('deleteYes'),
    no: say('cancel'),
  };
  await confirmAction(question, async () => {
    await live.routes.delete();
    live.stop();
    location.replace(arcade.url('/rooms/'));
  });
}

export function connectSettings(live: LiveRoom): void {
  connectTick(live, 'generatesNames');
  connectTick(live, 'isClosed');
  connectTitle(live);
  live.watch(
    ({ hosting }) => hosting.room.expiresAt,
    (time) => (find('#kept-until').textContent = say('keptUntil', { date: dates.format(time) })),
  );
  find('#afresh').onclick = () => startAfresh(live);
  find('#delete').onclick = () => deleteRoom(live);
}
