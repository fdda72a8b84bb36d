import '../../scripts/page/every-page.js';
import './deck-player.js';

addEventListener('hashchange', () => location.reload());
