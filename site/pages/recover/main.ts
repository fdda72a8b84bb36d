import '../../scripts/page/every-page.js';
import '../../scripts/players/logout-warning.js';
import './recovery-form.js';
