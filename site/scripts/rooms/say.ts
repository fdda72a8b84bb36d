import english from '../../phrases/rooms.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

export const say = sayFrom('rooms', english);
