import '../../../components/elements/emoji-face/define.js';
import '../../scripts/page/every-page.js';

// Registering ends on the landing page, which says so first.
const registered = document.querySelector<HTMLElement>('#registered');
if (registered && document.referrer.includes('/registration')) {
  registered.hidden = false;
  registered.focus();
}

// The English landing page offers the first of the browser's languages that the arcade has, unless that is English.
const wanted = navigator.languages.flatMap((code) => [code, code.replace(/-.*/, '')]);
const offers = [...document.querySelectorAll<HTMLElement>('.offer')];
const best = wanted.find((code) => code === 'en' || offers.some(({ lang }) => lang === code));
for (const offer of offers) offer.hidden = offer.lang !== best;
