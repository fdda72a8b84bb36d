/** The switcher works by itself. This adds what of the address only the browser knows, and ways to close it. */
export function enhanceSwitcher(): void {
  const switcher = document.querySelector<HTMLDetailsElement>('.languages');
  if (!switcher) return;
  switcher.addEventListener('toggle', () => {
    for (const link of switcher.querySelectorAll('a'))
      Object.assign(link, { search: location.search, hash: location.hash });
  });
  switcher.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    switcher.open = false;
    switcher.querySelector('summary')?.focus();
  });
  for (const type of ['pointerdown', 'focusin'])
    document.addEventListener(type, ({ target }) => (switcher.open &&= switcher.contains(target as Node)));
}
