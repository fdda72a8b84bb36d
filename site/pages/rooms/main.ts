import '../../scripts/page/every-page.js';
import './join-form.js';
import './rooms-page.js';
