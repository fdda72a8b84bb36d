import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { PASSWORD } from '../support/media.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { visit } from './player.js';

test('an owner runs a race, adds players by name, and reads the markbook', async (t) => {
  const arcade = await startArcade(t, { realTime: true });
  const { code } = await makeRoom(await accountAt(arcade.url, 'Kim'), { game: 'simon' });
  const player = await visit(t, `/login/?next=/room/${code}/host`, arcade);
  await player.tabTo(/Nickname/);
  await player.type(`Kim\t${PASSWORD}\n`);
  await player.arrive(/Class 4/);

  await player.tabTo(/Start a race/);
  await player.press('Return');
  await player.hearOnce(/The race is about to start/, /Go!/);
  await player.press('Return');
  await player.hearOnce(/The race is over/);

  await player.tabTo(/Add players/);
  await player.press('Return');
  await player.hearOnce(/Names entry/);
  // The count changes at a name's first letter, and another key would cut it short.
  await player.type('Ada\nB');
  await player.hear(/2 players/);
  await player.tabTo(/Add these names/);
  await player.press('Return');
  await player.hearOnce(/2 players were added/);

  await player.tabTo(/Players page tab/, 'shift+Tab');
  for (const tab of [/Activities page tab/, /Markbook page tab/]) {
    await player.press('Right');
    await player.hear(tab);
  }
  await player.tabTo(/Markbook (panel|table)/);
  await player.press('t');
  await player.hear(/table with 4 rows 2 columns/);
});
