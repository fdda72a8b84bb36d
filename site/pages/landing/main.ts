import '../../../components/elements/emoji-face/define.js';
import '../../scripts/page/every-page.js';
import '../../scripts/players/recovery-code.js';
import './language-offer.js';
import './registered-note.js';
