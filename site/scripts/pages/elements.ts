import { arcade } from '#arcade';
import '../../../components/index.js';
import { copyText } from '../page/copy.js';
import { find } from '../page/dom.js';
import '../page/every-page.js';
import { connectControls, connectEventLog } from '../reference/playground.js';
import { connectThemeEditor } from '../reference/theme-editor.js';

async function copyListing(button: HTMLElement): Promise<void> {
  const isCopied = await copyText(find('code', button.parentElement as HTMLElement));
  button.textContent = isCopied ? 'Copied' : 'Press Ctrl+C';
}

for (const button of document.querySelectorAll<HTMLElement>('.listing button')) {
  button.addEventListener('click', () => void copyListing(button));
  button.addEventListener('blur', () => (button.textContent = 'Copy'));
}

// Only the browser knows the address that this arcade is reached at.
const folder = new URL('.', new URL(arcade.url('/elements/'), location.href)).href;
for (const code of document.querySelectorAll('.listing code')) {
  code.textContent = code.textContent.replaceAll('https://arcade.example/elements/', folder);
}

for (const game of document.querySelectorAll('.demo *')) {
  if ('storagePrefix' in game) game.storagePrefix = `${arcade.storagePrefix}examples:`;
}

document.querySelectorAll<HTMLFormElement>('#controls').forEach(connectControls);
document.querySelectorAll<HTMLElement>('#event-log').forEach(connectEventLog);
document.querySelectorAll<HTMLFormElement>('#theme-editor').forEach(connectThemeEditor);
