// Builds the served site with the pseudo-language as its one translation. It takes the arguments of `served.ts`.
import { ENGLISH, LANGUAGES, TRANSLATED } from '../../site/build/languages.js';
import { PSEUDO, pseudoBooks } from './pseudo-language.js';

const books = pseudoBooks(ENGLISH.books);
const pseudo = { code: PSEUDO, name: 'עברית', isRightToLeft: true, prefix: `/${PSEUDO}`, books };
TRANSLATED.splice(0, Infinity, pseudo);
LANGUAGES.splice(1, Infinity, pseudo);
await import('../../site/build/served.js');
