// Has the service worker keep this page, and the rest of the arcade, for when there is no network.

/** At rest, with no field or dialog in use, a game's page loses nothing by a reload. */
const isAtRest = (): boolean =>
  Boolean(document.querySelector('.game[state=idle]') && document.activeElement?.matches('body, .game'));

async function register(script: string): Promise<void> {
  const { serviceWorker } = navigator;
  const first = serviceWorker.controller;
  const registration = await serviceWorker.register(script);
  const { active } = await serviceWorker.ready;
  active?.postMessage(location.href);
  // An installed arcade can stay open for weeks, with no new page to find a new release.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    if (serviceWorker.controller !== (first ?? active) && isAtRest()) location.reload();
    else registration.update().catch(() => undefined);
  });
}

/** Only the pages that can be kept name a worker. Where a browser allows none, as over plain HTTP, nothing is kept. */
export function keepOffline(): void {
  const link = document.querySelector<HTMLLinkElement>('[rel=serviceworker]');
  if (link) addEventListener('load', () => void register(link.href).catch(() => undefined));
}
