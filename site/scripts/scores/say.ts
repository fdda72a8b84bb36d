import english from '../../phrases/scores.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

export const say = sayFrom('scores', english);
