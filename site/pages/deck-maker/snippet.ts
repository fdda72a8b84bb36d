import type { Deck } from '../../../components/rules/deck.js';
import { DECK_GAMES, type DeckGame } from '../../scripts/decks/games.js';

/** For an attribute in single quotes. All ASCII, so that a page in any encoding shows the same cards. */
const escape = (text: string): string =>
  text.replace(/[&<>']|[^ -~]/gu, (mark) => `&#${mark.codePointAt(0)};`);

/** HTML that plays a deck in any page. A classic script, unlike a module, loads from a host that sends no CORS header. */
export function writeSnippet(script: string, game: DeckGame, deck: Deck): string {
  const tag = DECK_GAMES[game];
  return `<script src='${escape(script)}' defer></script>\n<${tag} deck='${escape(JSON.stringify(deck))}'></${tag}>`;
}
