export const CARD_ENGLISH = {
  cardDown: 'Card {number}, face down',
  cardUp: 'Card {number}, {description}',
  cardMatched: 'Card {number}, {description}, matched',
  cardSet: 'Set {set}',
};

export type CardPhrase = keyof typeof CARD_ENGLISH;
