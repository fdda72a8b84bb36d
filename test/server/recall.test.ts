import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR } from '../../server/limits.js';
import { startArcade } from '../support/arcade.js';
import { missing, playRecall, wordList } from '../support/recall-players.js';
import { accountAt, makeRoom } from '../support/rooms.js';

const deck = wordList(4);

/** A member plays a room's game of Recall, and misses one entry. */
async function playInRoom(t, options, opening?) {
  const arcade = await startArcade(t);
  const owner = await makeRoom(await accountAt(arcade.url), { game: 'recall', options, deck });
  const member = await owner.join('Ada');
  const round = await member.round();
  const { moves, outcome } = playRecall({ seed: round.seed, options, deck, opening }, missing(2));
  arcade.advance(HOUR);
  const { data, text } = await member.submit(round, moves);
  assert.equal(data.score, outcome.score, text);
  return { receipt: data, markbook: await owner.read('/markbook.csv') };
}

test('a room verifies typed answers against its deck, and keeps the mark', async (t) => {
  const { receipt, markbook } = await playInRoom(t, { ask: 'type' });
  assert.equal(receipt.rank, 1);
  assert.match(markbook, /Ada.*75/);
});

test('a room takes a lesson that began with what its member did not know, for a mark and no rank', async (t) => {
  const { receipt, markbook } = await playInRoom(t, { ask: 'learn' }, [{ type: 'plan', text: '3;0,1,2' }]);
  assert.ok(!receipt.rank);
  assert.match(markbook, /Ada.*75/);
});
