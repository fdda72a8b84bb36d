import english from '../../phrases/profile.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

export const say = sayFrom('profile', english);
