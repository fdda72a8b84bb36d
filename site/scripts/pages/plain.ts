import '../../../components/elements/emoji-face/define.js';
import '../page/every-page.js';

// Registering ends on the landing page, which says so first.
const registered = document.querySelector<HTMLElement>('#registered');
if (registered && document.referrer.includes('/registration')) {
  registered.hidden = false;
  registered.focus();
}
