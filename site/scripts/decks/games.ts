/** The element of each game that plays a deck. */
export const DECK_GAMES = { pairs: 'pairs-board', 'match-up': 'match-up-game' } as const;

export type DeckGame = keyof typeof DECK_GAMES;

export const readGame = (name: unknown): DeckGame =>
  typeof name === 'string' && Object.hasOwn(DECK_GAMES, name) ? (name as DeckGame) : 'pairs';
