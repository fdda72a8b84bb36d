import '../../../components/elements/emoji-face/define.js';
import { arcade } from '#arcade';
import '../../scripts/page/every-page.js';

// The address is still that of the page that was asked for, except in the static build.
addEventListener('online', () => (arcade.online ? location.reload() : history.back()));
