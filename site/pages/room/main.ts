import '../../scripts/page/every-page.js';
import './member-page.js';
