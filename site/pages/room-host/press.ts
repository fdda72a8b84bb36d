import { clearNotice, showNotice } from '../../scripts/page/notice.js';

const busy = new WeakSet<EventTarget>();

/** A handler that runs a control's work one press at a time, and shows what it answers, or why it failed. */
export const pressed =
  (work: () => Promise<string | void>) =>
  ({ currentTarget }: Event): void => {
    const control = currentTarget as HTMLElement;
    if (busy.has(control) || control.getAttribute('aria-disabled') === 'true') return;
    busy.add(control);
    clearNotice('room');
    void work()
      .catch(({ message }: Error) => message)
      .then((outcome) => {
        busy.delete(control);
        if (outcome) showNotice('room', outcome);
      });
  };
