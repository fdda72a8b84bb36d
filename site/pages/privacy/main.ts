import '../../scripts/page/every-page.js';
