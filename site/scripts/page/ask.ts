import { create, find } from './dom.js';

interface Question {
  readonly heading: string;
  readonly warning: string;
  readonly yes: string;
  readonly no: string;
}

/** Asks before doing something, and stays open with the cause if that fails. Resolves to whether it was done. */
export function askThen(
  { heading, warning, yes, no }: Question,
  work: () => unknown,
  explain = (error: unknown): string => (error as Error).message,
): Promise<boolean> {
  return new Promise((resolve) => {
    let isBusy = false;
    const failure = create('p', { className: 'error', role: 'alert' });
    const finish = async (isDone: boolean): Promise<void> => {
      // Closing it before it goes gives the focus back.
      dialog.open = false;
      await dialog.updateComplete;
      dialog.remove();
      resolve(isDone);
    };
    const agree = async (): Promise<void> => {
      if (isBusy) return;
      isBusy = true;
      try {
        await work();
        await finish(true);
      } catch (error) {
        failure.textContent = explain(error);
        isBusy = false;
      }
    };
    const refuse = (): void => void (isBusy || finish(false));
    const dialog = create(
      'pairs-dialog',
      { heading, open: true },
      create('div', { className: 'stack' }, create('p', {}, warning), failure),
      create('button', { slot: 'footer', className: 'button primary', autofocus: true, onclick: refuse }, no),
      create('button', { slot: 'footer', className: 'button', onclick: agree }, yes),
    );
    dialog.addEventListener('pairs-before-close', (event) => isBusy && event.preventDefault());
    dialog.addEventListener('pairs-close', refuse);
    find('#main').append(dialog);
  });
}
