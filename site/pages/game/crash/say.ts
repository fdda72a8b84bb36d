import english from '../../../phrases/crash-page.json' with { type: 'json' };
import { sayFrom } from '../../../scripts/page/say.js';

export const say = sayFrom('crash-page', english);
