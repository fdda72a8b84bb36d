import english from '../../phrases/leaderboard.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

export const say = sayFrom('leaderboard', english);
