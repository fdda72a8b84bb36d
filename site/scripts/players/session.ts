// A page is drawn for one player. This checks that they are still the one who is logged in, and catches up if not.
import { arcade } from '#arcade';
import type { Cancel } from '../../../components/platform/clock.js';
import type { Presence } from '../../../components/protocol/arcade.js';
import { GUEST, type SignedIn } from '../../../components/rules/profile.js';
import english from '../../phrases/presence.json' with { type: 'json' };
import { WRONG_PLAYER } from '../arcade/arcade.js';
import { clearNotice, type NoticeAction, showNotice } from '../page/notice.js';
import { sayFrom } from '../page/say.js';
import {
  ownerId,
  owners,
  playerStorage,
  storageOf,
  takeOver,
  takeOverFromGuest,
  UNKNOWN,
} from './player-storage.js';
import { migrateRelease1 } from './release-1.js';

interface Check {
  /** Whether somebody else is logged in than the page was drawn for, or nobody is. */
  readonly hasChanged: boolean;
  /** By `performance.now()`. */
  readonly askedAt: number;
}

type Listener = (presence: Presence, check: Check) => void;

/** What a page leaves in its history entry when it reloads itself. */
interface Reloaded {
  readonly playerChange?: string;
  readonly profileChange?: string;
}

const say = sayFrom('presence', english);
const { player, storage } = arcade;
/** Each page writes its player's id here, which tells the other tabs when it is someone new. */
const HERE = 'here';
const reloaded = (history.state ?? {}) as Reloaded;
const listeners = new Set<Listener>();

let latest: Parameters<Listener> | undefined;
let latestRequest: Promise<Presence | undefined> | undefined;
let checkOfThisTask: Promise<Presence | undefined> | undefined;
let mustStay: (wasRefused: boolean) => boolean = () => false;
/** Whether a request has just been refused because the player has changed. */
let wasRefused = false;
/** Until the page is used or left, a reload loses nothing. */
let isUntouched = false;
let isStorageReady = false;

/** A page reloads for a new player, unless this says that it holds something of the last one's. */
export function stayWhile(isHolding: typeof mustStay): void {
  mustStay = isHolding;
}

/** Calls back with each answer to a check of the session, and at once with the latest if there is one. */
export function onSession(listener: Listener): Cancel {
  listeners.add(listener);
  if (latest) listener(...latest);
  return () => void listeners.delete(listener);
}

/** Asks who is logged in, once however many ask in the same task. Undefined if the arcade cannot say. */
export function checkSession(): Promise<Presence | undefined> {
  queueMicrotask(() => (checkOfThisTask = undefined));
  return (checkOfThisTask ??= askAndCatchUp());
}

const isFirstVisit = (): boolean => !playerStorage.get('has-visited');
const migrate = (): void => migrateRelease1(isFirstVisit() && !player?.isNew);

/** Gathers what this browser holds for the page's player under other ids. */
function prepareStorage(): void {
  isStorageReady = true;
  migrate();
  if (player && !player.isNew) takeOver(UNKNOWN);
  if (player?.isNew && isFirstVisit()) takeOverFromGuest();
  // With no server there is no logging in again, and Safari can drop the profile's cookie before its games.
  if (!player && !arcade.online)
    for (const id of owners()) if (id !== GUEST && storageOf(id).get('has-visited')) takeOver(id);
  playerStorage.set('has-visited', player && true);
  storage.set(HERE, ownerId());
}

function reload(note: Reloaded): void {
  history.replaceState(note, '');
  location.reload();
}

function showChange(text: string, isLoggedOut: boolean, ...buttons: NoticeAction[]): void {
  const logIn = isLoggedOut && arcade.online ? [{ label: say('logIn'), href: arcade.url('/login/') }] : [];
  showNotice('player', text, ...logIn, ...buttons);
}

const canReload = (): boolean => (isUntouched && !wasRefused) || !mustStay(wasRefused);

function followPlayerChange(now: SignedIn | null): void {
  const name = (now ?? player)?.name ?? '';
  const change = say(now ? 'otherPlayer' : 'loggedOut', { name });
  const goOn = (): void => reload({ playerChange: wasRefused ? say('unchanged', { change }) : change });
  if (canReload()) return goOn();
  const text = now && player ? say('stillTheirs', { change, name: player.name }) : change;
  showChange(text, !now, { label: say(now ? 'goOnAs' : 'goOnAsGuest', { name }), run: goOn });
}

/** A name or an avatar that was changed elsewhere comes with a reload, which is tried only once for each change. */
function followProfileChange({ name, avatar }: SignedIn): void {
  const profileChange = `${avatar} ${name}`;
  const isShown = name === player?.name && avatar === player.avatar;
  if (!isShown && isUntouched && reloaded.profileChange !== profileChange) reload({ profileChange });
}

async function askAndCatchUp(): Promise<Presence | undefined> {
  const askedAt = performance.now();
  const request = (latestRequest = arcade.presence().catch(() => undefined));
  const presence = await request;
  if (!presence || request !== latestRequest) return presence;
  const now = presence.player;
  if (player && !player.id && now?.since === player.since) Object.assign(player, { id: now.id });
  const hasChanged = now?.id !== player?.id || !now !== !player;
  if (!hasChanged && !isStorageReady) prepareStorage();
  if (hasChanged) followPlayerChange(now);
  else if (now) followProfileChange(now);
  if (!hasChanged && latest?.[1].hasChanged) clearNotice('player');
  wasRefused = isUntouched = false;
  latest = [presence, { hasChanged, askedAt }];
  for (const listener of listeners) listener(...latest);
  return presence;
}

/** Checks the session as the page loads, and whenever it may have changed. */
export function watchSession(): void {
  const check = (): void => void checkSession();
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Back and Forward can load a page as it was first sent, for whoever was logged in then.
  const isFresh = navigation?.type !== 'back_forward';
  if (ownerId() !== UNKNOWN) (isFresh ? prepareStorage : migrate)();
  // A guest's page that has just been sent has no session to be wrong about.
  if (player || !isFresh) check();
  isUntouched = isFresh && Boolean(player);
  for (const type of ['pointerdown', 'keydown', 'input', 'pagehide'])
    addEventListener(type, () => (isUntouched = false), { once: true, capture: true });

  if (reloaded.playerChange) {
    history.replaceState(null, '');
    showChange(reloaded.playerChange, !player);
  }

  // A page that comes back from the back/forward cache is also shown again.
  document.addEventListener('visibilitychange', () => document.hidden || check());
  addEventListener('blur', () => addEventListener('focus', check, { once: true }));
  addEventListener('storage', ({ key }) => key === storage.prefix + HERE && check());
  document.addEventListener(WRONG_PLAYER, () => {
    wasRefused = true;
    check();
  });
}
