import english from '../../phrases/brands.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

export const say = sayFrom('brands', english);
