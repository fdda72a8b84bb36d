import type { Deck } from '../../../rules/deck.js';
import { replay } from '../../../rules/game.js';
import { fitOptions } from '../../../rules/options.js';
import { expect, expectSame, serialise } from '../expect.js';
import type { Check } from '../rehearsal.js';

/** What a game that takes a deck is played with, unless it is given one. */
export const SAMPLE_DECK: Deck = [
  ['one', 'un'],
  ['coffee', 'café'],
  { faces: ['cat', '猫'], note: 'A note' },
  ['<b>', 'l’été'],
];

export const takesDeck: Check = async ({ start }, { recording }) => {
  const { game, scene } = await start();
  const { rules } = scene;
  const { deck, options } = recording;
  if (!rules.takesDeck) return;
  expect('deck' in game, 'its rules take a deck, and it has no `deck`: extend DeckGameElement');
  expect(deck || !game.deck, 'its recording does not keep its deck');

  const before = serialise(deck);
  const { mark = 0, answers = [] } = rules.outcome(replay(rules, recording));
  expectSame(serialise(deck), before, 'its rules change the deck');
  expect(typeof mark === 'number' && mark >= 0 && mark <= 1, `${mark} is no mark from 0 to 1`);
  for (const { entry, isRight } of answers) {
    const isEntry = Number.isInteger(entry) && entry >= 0 && entry < (deck?.length ?? Infinity);
    expect(
      isEntry && typeof isRight === 'boolean',
      `${serialise({ entry, isRight })} is no answer to the deck`,
    );
  }
  // A room hands back the options that it fitted.
  const { problem } = fitOptions(rules, options, deck);
  expect(!problem, `fitOptions refuses options that it gave: ${problem}`);
};
