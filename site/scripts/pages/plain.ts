import '../../../components/emoji-face/define.js';
import '../every-page.js';
