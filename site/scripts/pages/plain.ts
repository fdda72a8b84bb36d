import '../../../components/emoji-face/define.js';
import '../every-page.js';

// Registering ends on the landing page, which says so first.
const registered = document.querySelector<HTMLElement>('#registered');
if (registered && document.referrer.includes('/registration')) {
  registered.hidden = false;
  registered.focus();
}
