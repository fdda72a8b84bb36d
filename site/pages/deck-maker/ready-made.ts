// Decks to try before bringing a list. Each can be played whatever the page's language.
import type { Deck } from '../../../components/rules/deck.js';

export interface ReadyMadeDeck {
  /** The phrase for its title. */
  readonly name: 'readyAnimals' | 'readyVerbs' | 'readyTables' | 'readyKana';
  readonly deck: Deck;
}

/** Rows are parted by commas and their cards by `=`. A language is that of the column in its place. */
const deckOf = (rows: string, ...languages: string[]): Deck =>
  rows
    .split(', ')
    .map((row) =>
      row.split('=').map((text, column) => (languages[column] ? { text, lang: languages[column] } : text)),
    );

export const READY_MADE: readonly ReadyMadeDeck[] = [
  {
    name: 'readyAnimals',
    deck: deckOf(
      '🐕=le chien, 🐈=le chat, 🐎=le cheval, 🐄=la vache, 🐖=le cochon, 🐑=le mouton, 🐇=le lapin, 🦆=le canard, 🐟=le poisson, 🐸=la grenouille, 🐝=l’abeille, 🐢=la tortue',
      '',
      'fr',
    ),
  },
  {
    name: 'readyVerbs',
    deck: deckOf(
      'go=went=gone, see=saw=seen, eat=ate=eaten, take=took=taken, give=gave=given, write=wrote=written, sing=sang=sung, fly=flew=flown',
      'en',
      'en',
      'en',
    ),
  },
  {
    name: 'readyTables',
    deck: deckOf(
      '3 × 7=21, 4 × 6=24, 3 × 9=27, 4 × 8=32, 6 × 6=36, 6 × 7=42, 6 × 8=48, 7 × 7=49, 6 × 9=54, 7 × 8=56, 7 × 9=63, 8 × 9=72',
    ),
  },
  {
    name: 'readyKana',
    deck: deckOf('あ=a, い=i, う=u, え=e, お=o, か=ka, き=ki, く=ku, け=ke, こ=ko', 'ja'),
  },
];
