import '../../../components/elements/pairs-icon/define.js';
import '../../scripts/page/every-page.js';
import '../../scripts/players/recovery-code.js';
import './host-page.js';
