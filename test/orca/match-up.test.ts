import { test } from 'node:test';
import { clearTable } from './cards.js';
import { visit } from './player.js';

test('Match-up: a question is read out, and a finished game gives its time and rank once', async (t) => {
  const player = await visit(t, '/games/match-up/');
  await player.press('Return');
  await player.hear(/Easy 4.*push button/);
  await player.press('Return');
  await player.hearOnce(/Find 6 pairs/, /Card 1, face down/);
  await clearTable(player, { cards: 12, setSize: 2, cleared: /All found/i });
  await player.hearOnce(/All found/i, /\d:\d\d\.\d\d/, /Rank 1 in this browser/);

  await player.tabTo(/Play Again push/);
  await player.press('Return');
  await player.hearOnce(/Find 6 pairs/, /Card 1, face down/);
  await player.press('Return');
  await player.hear(/ the /);
  await player.tabTo(/Quit/);
  await player.press('Return');
  await player.hearOnce(/Quit this game/, /will be lost/, /Keep playing push button/);
});
