import '../../scripts/page/every-page.js';
import { wordNotices } from '../../scripts/page/notice.js';
import './moderation-page.js';

// Here Dismiss is something that is done to a name.
wordNotices({ dismiss: 'Close' });
