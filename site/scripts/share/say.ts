import english from '../../phrases/share.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

export const say = sayFrom('share', english);
