// Loads at once what a board would otherwise fetch when it is first given a deck.
import { deckCode } from './deck-loader.js';
import { PairsDeckPlay } from './deck-play.js';

deckCode.PairsDeckPlay = PairsDeckPlay;
