import { find } from './dom.js';

/** Replaces the page's content with the message of `fault.njk`. */
export function showFault(message: string): void {
  const fault = find('#fault');
  for (const other of find('#main').querySelectorAll<HTMLElement>(':scope > :not(#notice, h1)'))
    other.hidden = other !== fault;
  find('[role=alert]', fault).textContent = message;
}
