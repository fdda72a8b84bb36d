// The server answers this page's form by itself.
import '../../../components/elements/pairs-field/define.js';
import '../../scripts/page/every-page.js';
import '../../scripts/players/logout-warning.js';
