import english from '../../phrases/after-game.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

export const say = sayFrom('after-game', english);
