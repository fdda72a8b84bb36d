import '../../../components/elements/emoji-builder/define.js';
import '../../../components/elements/emoji-face/define.js';
import '../../scripts/page/every-page.js';
import './registration-form.js';
