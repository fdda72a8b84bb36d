import { type Chosen, pickedIn } from '../../../components/rules/options.js';
import { type ListedGame, listedGames } from '../page/listed-games.js';
import type { Picked } from '../play/preset.js';

/** The games that the site can show with a deck. The first is the one that a link means when it names none. */
export const deckGames = (): ListedGame[] =>
  listedGames().filter(({ takesDeck, hasElement }) => takesDeck && hasElement);

export function readGame(name?: unknown): string {
  const games = deckGames();
  return (games.find(({ game }) => game === name) ?? games[0])?.game ?? '';
}

export const readPicked = (name: unknown, chosen: Chosen): Picked =>
  pickedIn(deckGames().find(({ game }) => game === name) ?? {}, chosen);
