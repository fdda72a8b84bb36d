// Builds the served site with the pseudo-language as its one translation. It takes the arguments of `served.ts`.
import { listGames } from '../../components/build/games.js';
import { pickBooks, registration } from '../../components/build/locales.js';
import { ENGLISH, LANGUAGES, TRANSLATED } from '../../site/build/languages.js';
import { writeWithFolders } from '../../site/build/output.js';
import { PSEUDO, pseudoBooks } from './pseudo-language.js';

const books = pseudoBooks(ENGLISH.books);
const pseudo = { code: PSEUDO, name: 'עברית', isRightToLeft: true, prefix: `/${PSEUDO}`, books };
TRANSLATED.splice(0, Infinity, pseudo);
LANGUAGES.splice(1, Infinity, pseudo);
await import('../../site/build/served.js');

// For the pages that fetch their game's phrases.
for (const { id } of listGames()) {
  const file = `${process.argv[2]}/public/elements/locales/${PSEUDO}/${id}.js`;
  await writeWithFolders(file, registration(PSEUDO, pickBooks(books, [id])));
}
