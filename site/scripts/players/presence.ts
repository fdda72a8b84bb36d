// A page is drawn for one player. This finds out when that is no longer who is here, and says so.
import { arcade } from '#arcade';
import { store, stored } from '../../../components/elements/core/storage.js';
import { GUEST, type SignedIn } from '../../../components/rules/profile.js';
import type { Presence } from '../../../components/protocol/arcade.js';
import english from '../../phrases/presence.json' with { type: 'json' };
import { WRONG_PLAYER } from '../arcade/arcade.js';
import { LatestRequest } from '../page/latest-request.js';
import { clearNotice, type NoticeAction, showNotice } from '../page/notice.js';
import { sayFrom } from '../page/say.js';
import { ownerId, owners, ownKey, takeOver, takeOverFromGuest, UNKNOWN } from './belongings.js';
import { carryOver } from './release-1.js';

/** `askedAt` is by `performance.now()`. */
type Listener = (presence: Presence, about: { hasChanged: boolean; askedAt: number }) => void;

const say = sayFrom('presence', english);
const { player } = arcade;
/** Each page writes its owner here, which tells the other tabs when it is someone new. */
const HERE = `${arcade.storagePrefix}here`;
const listeners: Listener[] = [];
const request = new LatestRequest();
let mustStay: (wasRefused: boolean) => boolean = () => false;
let wasRefused = false;
let hasArrived = false;
let justAsked: Promise<Presence | undefined> | undefined;

/** A page draws itself afresh for a new player, unless this says that it holds something of the last one's. */
export function stayWhile(isHolding: typeof mustStay): void {
  mustStay = isHolding;
}

export function onCheckIn(listener: Listener): void {
  listeners.push(listener);
}

const isFirstVisit = (): boolean => !stored(ownKey('has-visited'));
const takeReleasedThings = (): void => carryOver(isFirstVisit() && !player?.isNew);

/** Done once, when the page's player is known to be the one who is here. */
function arrive(): void {
  hasArrived = true;
  takeReleasedThings();
  if (player && !player.isNew) takeOver(UNKNOWN);
  if (player?.isNew && isFirstVisit()) takeOverFromGuest();
  // With no server there is no logging in again, and Safari can drop the profile's cookie before its games.
  if (!player && !arcade.online)
    for (const id of owners()) if (id !== GUEST && stored(ownKey('has-visited', id))) takeOver(id);
  store(ownKey('has-visited'), player && true);
  store(HERE, ownerId());
}

function tell(text: string, isLoggedOut: boolean, ...buttons: NoticeAction[]): void {
  const logIn = isLoggedOut && arcade.online ? [{ label: say('logIn'), href: arcade.url('/login/') }] : [];
  showNotice('player', text, ...logIn, ...buttons);
}

function reportChange(now: SignedIn | null): void {
  const name = (now ?? player)?.name ?? '';
  const change = say(now ? 'otherPlayer' : 'loggedOut', { name });
  const drawAfresh = (): void => {
    history.replaceState({ playerChange: wasRefused ? say('unchanged', { change }) : change }, '');
    location.reload();
  };
  if (!mustStay(wasRefused)) return drawAfresh();
  const text = now && player ? say('stillTheirs', { change, name: player.name }) : change;
  tell(text, !now, { label: say(now ? 'goOnAs' : 'goOnAsGuest', { name }), run: drawAfresh });
}

/** Asks who is here, once however many ask in the same task. Undefined if the arcade cannot say. */
export function checkIn(): Promise<Presence | undefined> {
  queueMicrotask(() => (justAsked = undefined));
  return (justAsked ??= askWhoIsHere());
}

async function askWhoIsHere(): Promise<Presence | undefined> {
  const askedAt = performance.now();
  const asked = arcade.presence().catch(() => undefined);
  const presence = await request.answer(asked);
  if (!presence) return asked;
  const now = presence.player;
  if (player && !player.id && now?.since === player.since) Object.assign(player, { id: now.id });
  const hasChanged = now?.id !== player?.id || !now !== !player;
  if (!hasChanged && !hasArrived) arrive();
  if (hasChanged) reportChange(now);
  else if (document.body.hasAttribute('data-stale')) clearNotice('player');
  document.body.toggleAttribute('data-stale', hasChanged);
  wasRefused = false;
  for (const listener of listeners) listener(presence, { hasChanged, askedAt });
  return presence;
}

const check = (): void => void checkIn();

export function watchPresence(): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Back and Forward can load a page as it was first sent.
  if (navigation?.type !== 'back_forward' && ownerId() !== UNKNOWN) arrive();
  else check();
  // A game must find its save, however long that check takes.
  if (!hasArrived && ownerId() !== UNKNOWN) takeReleasedThings();

  const { playerChange } = (history.state ?? {}) as { playerChange?: string };
  if (playerChange) {
    history.replaceState(null, '');
    tell(playerChange, !player);
  }

  // A page that comes back from the back/forward cache is also shown again.
  document.addEventListener('visibilitychange', () => document.hidden || check());
  addEventListener('blur', () => addEventListener('focus', check, { once: true }));
  addEventListener('storage', ({ key }) => key === HERE && check());
  document.addEventListener(WRONG_PLAYER, () => {
    wasRefused = true;
    check();
  });
}
