// Runs inline in a page that the service worker has kept, ahead of the page's own script. Such a page is nobody's, so
// this does what the server does to a shell, for whoever the cookie says is logged in.
import { GUEST, OFFLINE_COOKIE, readProfileCookie } from '../../../components/rules/profile.js';
import { personalise } from '../players/personalise.js';

const readCookie = (name: string): string | undefined =>
  document.cookie
    .split('; ')
    .find((cookie) => cookie.startsWith(`${name}=`))
    ?.slice(name.length + 1);

const player = readProfileCookie(readCookie(`__Host-${OFFLINE_COOKIE}`) ?? readCookie(OFFLINE_COOKIE) ?? '');

Object.assign(
  document.body.dataset,
  player ? { ...player, id: player.id ?? '', new: player.isNew ? 'true' : '' } : { id: GUEST },
);
personalise(player, (code) => `/avatars/${code}.svg`);

// The worker keeps nothing of a player's, so with no network the avatar may be missing.
const avatar = document.querySelector<HTMLImageElement>('img[data-avatar]');
const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
if (avatar && icon) avatar.addEventListener('error', () => (avatar.src = icon.href), { once: true });
