import assert from 'node:assert/strict';
import { test } from 'node:test';
import { migrateRounds } from '../../components/connect/pairs-room/migrate-rounds.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import { fakeArea, storageOn } from './support.js';

const idOf = (seed) =>
  `r1.${Buffer.from(JSON.stringify({ seed, issuedAt: 5000 })).toString('base64url')}.sig`;

const released = () =>
  fakeArea({
    rounds: ['raced', 'saved', 'finished'].map((seed) => ({ id: idOf(seed), seed })),
    race: { race: 1, seed: 'raced', moves: [], isOver: false },
    'chameleon:save': { recording: { seed: 'saved' }, ranked: true },
  });

test('a room’s race and save of release 2 are given their rounds, and the save its expiry', () => {
  const storage = storageOn(released());
  migrateRounds(storage);
  const { round, ...rest } = storage.get('chameleon:save');
  assert.deepEqual(storage.names().sort(), ['chameleon:save', 'race']);
  assert.deepEqual(storage.get('race'), {
    race: 1,
    seed: 'raced',
    moves: [],
    isOver: false,
    id: idOf('raced'),
  });
  assert.deepEqual([round.id, rest], [idOf('saved'), { recording: { seed: 'saved' }, ranked: true }]);
  assert.equal(round.expiresAt, 5000 + ROUND_LIFETIME_MS - 60 * 60 * 1000);
});

test('the list of rounds stays for another try if storage is full', () => {
  const area = released();
  area.fill();
  migrateRounds(storageOn(area));
  assert.equal(storageOn(area).get('rounds').length, 3);
});
