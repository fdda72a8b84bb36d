import { arcade } from '#arcade';
import { copyText } from '../../scripts/page/copy.js';
import { find } from '../../scripts/page/dom.js';
import { highlight } from './highlight.js';

/** What the listings say in place of this arcade's address, which only the browser knows. */
const STAND_IN = 'https://arcade.example/';

export function showCode(code: HTMLElement, text: string): void {
  code.innerHTML = highlight(text, code.dataset.language ?? '');
}

export function connectListing(listing: HTMLElement): void {
  const [code, button] = [find('code', listing), find('button', listing)];
  const root = new URL('..', new URL(arcade.url('/elements/'), location.href)).href;
  if (code.textContent.includes(STAND_IN)) showCode(code, code.textContent.replaceAll(STAND_IN, root));
  button.addEventListener('click', () => {
    void copyText(code).then((isCopied) => (button.textContent = isCopied ? 'Copied' : 'Press Ctrl+C'));
  });
  button.addEventListener('blur', () => (button.textContent = 'Copy'));
}
