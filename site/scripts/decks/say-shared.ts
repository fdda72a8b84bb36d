// What is said of a finished deck, on every page that shows one.
import english from '../../phrases/shared-deck.json' with { type: 'json' };
import { sayFrom } from '../page/say.js';

export const sayShared = sayFrom('shared-deck', english);

export const titleOf = ({ title }: { title: string }): string => title || sayShared('untitled');
