import { test } from 'node:test';
import { visit } from './player.js';

test('a list is typed into the deck maker, what was read is said once, and its preview is played', async (t) => {
  const player = await visit(t, '/decks/');
  await player.tabTo(/entry/);
  await player.type('un,one\ndeux,two\ntrois');
  await player.hearOnce(/1 thing to check/);
  await player.tabTo(/Go to row 3/);
  await player.press('Return');
  await player.hear(/trois/);

  await player.tabTo(/Start the game/, 'shift+Tab');
  await player.press('Return');
  await player.hearOnce(/Card 1, face down/);
});
