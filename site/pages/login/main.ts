// For a page whose form the server answers by itself.
import '../../../components/elements/pairs-field/define.js';
import '../../scripts/page/every-page.js';
