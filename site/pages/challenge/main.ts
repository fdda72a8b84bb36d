import '../../scripts/page/every-page.js';
import './challenge-race.js';

addEventListener('hashchange', () => location.reload());
