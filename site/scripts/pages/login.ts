import '../../../components/elements/pairs-field/define.js';
import '../page/every-page.js';
