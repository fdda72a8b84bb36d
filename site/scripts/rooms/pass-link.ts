import type { PairsRoom } from '../../../components/connect/pairs-room/define.js';

/**
 * Joins with the pass that a slip's QR code has after the `#`, now and whenever another comes. It is taken out of the
 * address at once, so that neither Back nor a copied link gives it to somebody else.
 */
export function followPassLinks(room: PairsRoom): void {
  function follow(): void {
    const pass = new URLSearchParams(location.hash.slice(1)).get('pass');
    if (!pass) return;
    history.replaceState(history.state, '', location.pathname + location.search);
    room.joinWithPass(pass);
  }
  addEventListener('hashchange', follow);
  follow();
}
