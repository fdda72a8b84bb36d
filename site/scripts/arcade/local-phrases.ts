import english from '../../phrases/local.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

export const say = sayFrom('local', english);
