import '../../scripts/page/every-page.js';
import '../../scripts/play/game-phrases.js';
import './member-page.js';
