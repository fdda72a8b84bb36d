import '../../scripts/page/every-page.js';
import '../../scripts/players/recovery-code.js';
import './join-form.js';
import './rooms-page.js';
