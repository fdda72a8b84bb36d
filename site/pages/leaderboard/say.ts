import english from './phrases.json' with { type: 'json' };
import { sayFrom } from '../../scripts/page/say.js';

export const say = sayFrom('leaderboard', english);
