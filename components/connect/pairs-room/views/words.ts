import type { Phrases } from '../../../elements/core/phrases.js';
import type { RoomPhrase } from '../phrases.js';

export type Words = Pick<Phrases<RoomPhrase>, 'say' | 'number' | 'language'>;
