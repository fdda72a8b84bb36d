// What the outputs share. Each is an `.output` of the page, with a button and a line for its outcome.
import type { Deck } from '../../../components/rules/deck.js';
import { find } from '../../scripts/page/dom.js';
import { explain } from '../../scripts/decks/explain.js';
import { Unusable } from '../../scripts/decks/remark.js';
import type { Editor } from './editor.js';

export function playable({ deck }: Editor): Deck {
  if (!deck) throw new Unusable({ phrase: 'nothingYet' });
  return deck;
}

/** Runs a button's work one press at a time, and shows what it answers, or why it failed, until the draft changes. */
export function onOutput(editor: Editor, selector: string, work: () => Promise<string | void>): void {
  const button = find(selector);
  const status = find('[role=status]', button.closest('.output') as HTMLElement);
  let isBusy = false;
  function show(text: string | void, isError = false): void {
    status.textContent = text ?? '';
    status.classList.toggle('error', isError);
  }
  editor.watch(() => show());
  button.addEventListener('click', () => {
    if (isBusy) return;
    isBusy = true;
    show();
    void work()
      .then(show, (error) => show(explain(error), true))
      .finally(() => (isBusy = false));
  });
}
