// Builds the served site with the pseudo-language as its one translation. It takes the arguments of `served.ts`.
import { listGames } from '../../components/build/games.js';
import { registration } from '../../components/build/locales.js';
import { writeWithFolders } from '../../site/build/files.js';
import { ENGLISH, LANGUAGES, TRANSLATED } from '../../site/build/languages.js';
import { PSEUDO, pseudoBooks } from './pseudo-language.js';

const books = pseudoBooks(ENGLISH.books);
const pseudo = { code: PSEUDO, name: 'עברית', isRightToLeft: true, prefix: `/${PSEUDO}`, books };
TRANSLATED.splice(0, Infinity, pseudo);
LANGUAGES.splice(1, Infinity, pseudo);
await import('../../site/build/served.js');
// A page that fetches its game fetches the game's phrases too.
for (const name of ['common', ...listGames().map(({ id }) => id)]) {
  const file = `${process.argv[2]}/public/elements/locales/${PSEUDO}/${name}.js`;
  await writeWithFolders(file, `\ufeff${registration(PSEUDO, books)}`);
}
