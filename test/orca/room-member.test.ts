import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { visit } from './player.js';

test('a member enters a pass, hears what is due and what is new, and is taken through a race', async (t) => {
  const arcade = await startArcade(t, { realTime: true });
  const owner = await makeRoom(await accountAt(arcade.url), { game: 'pairs', deck: ['un', 'deux'] });
  await owner.post('/activities', { title: 'Colours', game: 'simon', dueAt: Date.now() + 3_600_000 });
  const [{ pass }] = (await owner.post('/host/members', { names: ['Ada'] })).data.members;
  const player = await visit(t, `/room/${owner.code}`, arcade);

  await player.tabTo(/I have a pass/);
  await player.press('Return');
  await player.hearOnce(/Your pass entry/);
  await player.press('Return');
  await player.hearOnce(/Please enter your pass/);
  await player.type(`${pass.toLowerCase()}\n`);
  await player.hearOnce(/You have joined as Ada/, /Colours.*Due.*Not started/);

  await owner.post('/activities', { title: 'Numbers', game: 'match-up' });
  await player.hearOnce(/There is a new activity: Numbers/);
  await owner.post('/host/race', { activity: 1 });
  await player.hearOnce(/A race starts in/, /Card 1, face down/);
  await player.press('Return');
  await player.listen();
  await owner.post('/host/race/finish');
  await player.hearOnce(/ended where it stood/, /Race results/);
});
