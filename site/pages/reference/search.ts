import { arcade } from '#arcade';
import { create, find } from '../../scripts/page/dom.js';
import type { SearchEntry } from './search-entry.js';
import { indexEntries } from './search-index.js';

const MOST_RESULTS = 10;

async function loadIndex(url: string): Promise<ReturnType<typeof indexEntries>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return indexEntries((await response.json()) as SearchEntry[]);
}

function result({ url, title, place, text }: SearchEntry): HTMLElement {
  const link = create(
    'a',
    { href: arcade.url(url) },
    create('strong', {}, title),
    ' ',
    create('small', {}, place),
    ' ',
    create('span', {}, text.replace(/`|\[|\]\([^)]*\)/g, '')),
  );
  return create('li', {}, link);
}

function describeCount(count: number, query: string): string {
  if (!count) return `Nothing matches “${query}”.`;
  if (count > MOST_RESULTS) return `The best ${MOST_RESULTS} of ${count} results`;
  return count > 1 ? `${count} results` : '1 result';
}

/** Lists matches as the reader types. Enter follows the best, and the arrows move through them. */
export function connectSearch(form: HTMLFormElement): void {
  const input = find<HTMLInputElement>('input', form);
  const [panel, list, status] = [find('.dropdown', form), find('ul', form), find('[role=status]', form)];
  let index: ReturnType<typeof loadIndex> | undefined;

  async function show(): Promise<void> {
    const search = await (index ??= loadIndex(arcade.url(form.dataset.index ?? ''))).catch(() => undefined);
    // The next key tries again.
    if (!search) index = undefined;
    const query = input.value.trim();
    const found = search?.(query) ?? [];
    const count = search ? describeCount(found.length, query) : 'The search could not be loaded.';
    list.replaceChildren(...found.slice(0, MOST_RESULTS).map(result));
    status.textContent = query && count;
    panel.classList.toggle('unseen', !query);
  }

  function close(): void {
    list.replaceChildren();
    status.textContent = '';
    panel.classList.add('unseen');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      input.value = '';
      input.focus();
      close();
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll('a')];
    stops.at((stops.findIndex((stop) => stop === event.target) + step) % stops.length)?.focus();
  }

  input.addEventListener('focus', () => void show());
  input.addEventListener('input', () => void show());
  form.addEventListener('keydown', onKeyDown);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void show().then(() => list.querySelector('a')?.click());
  });
  // A link that is removed during its click is not followed.
  list.addEventListener('click', () => setTimeout(close));
  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, ({ target }) => form.contains(target as Node) || close());
  }
  document.addEventListener('keydown', (event) => {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}
