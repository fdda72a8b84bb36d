import english from '../../phrases/decks.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';
import type { Remark } from './remark.js';

export const say = sayFrom('decks', english);

export const sayRemark = ({ phrase, row = 0, values }: Remark): string => say(phrase, { row, ...values });
