/** The phrases of a game that has a deck. */
export const DECK_ENGLISH = {
  deckHelp: 'Turn cards over to find those that belong together.',
  levelsToGo: '{levels, plural, one {# level to go} other {# levels to go}}',
  soundIsOff: 'Turn the sound on to hear this card.',
  cannotPlay: 'This browser cannot play this card’s sound.',
  review: 'Review',
  missedMost: 'You missed these most.',
  noMisses: 'There is nothing to go over. Well done!',
  entryMisses: '{misses, plural, one {# miss} other {# misses}}',
  practiseThese: 'Practise these',
};

export type DeckPhrase = keyof typeof DECK_ENGLISH;
