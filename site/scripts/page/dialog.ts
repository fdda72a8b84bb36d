import { create, find } from './dom.js';

/** Shows a dialog, and removes it when it is closed. The page must have loaded `<pairs-dialog>`. */
export function openDialog(heading: string, ...content: Node[]): void {
  const dialog = create(
    'pairs-dialog',
    { heading, open: true },
    create('div', { className: 'stack' }, ...content),
  );
  dialog.addEventListener('pairs-close', () => dialog.remove());
  find('#main').append(dialog);
}
