import '../../scripts/page/every-page.js';
import './game-replay.js';
