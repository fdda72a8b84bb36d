import '../../scripts/page/every-page.js';
import './board-picker.js';
import './period-board.js';
