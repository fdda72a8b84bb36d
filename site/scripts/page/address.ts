// For a page that keeps what it shows in its address, so that Back, a reload and a link all find it the same.

/** Calls back now, and whenever the address changes. */
export function followAddress(follow: () => void): void {
  addEventListener('popstate', follow);
  follow();
}

/** Goes to another query of this page, such as `?board=simon`, without loading it. */
export function goTo(search: string): void {
  if (search !== location.search) history.pushState(null, '', search);
  dispatchEvent(new PopStateEvent('popstate'));
}
