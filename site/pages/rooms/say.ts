import { sayFrom } from '../../scripts/page/say.js';
import english from './phrases.json' with { type: 'json' };

export const say = sayFrom('rooms', english);
