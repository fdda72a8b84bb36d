import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SafeStorage } from '../../components/platform/storage.js';
import { fakeArea, storageOn } from './support.js';

test('storage keeps each value in a versioned envelope under its prefix', () => {
  const area = fakeArea({ 'other:a': 1 });
  const storage = storageOn(area, 'mine:');
  assert.equal(storage.within('player:7:').set('a', [1, 'x']), true);
  assert.equal(area['mine:player:7:a'], '{"version":1,"value":[1,"x"]}');
  assert.deepEqual(storage.names(), ['player:7:a']);
  assert.deepEqual(storage.list('player:7:a', Number.isInteger), [1]);
  assert.deepEqual(storage.record('player:7:a'), {});
});

test('storage reads rubbish, and a later format, as nothing', () => {
  const area = Object.assign(fakeArea(), { a: '{', b: '7', c: '{"version":2,"value":1}' });
  assert.deepEqual(
    ['a', 'b', 'c'].map((name) => storageOn(area).get(name)),
    [undefined, undefined, undefined],
  );
});

test('storage falls back on memory when it is full, and says so', () => {
  const area = fakeArea({ a: 'old' });
  const storage = storageOn(area);
  area.fill();
  assert.deepEqual([storage.set('a', 'new'), storage.within('in:').set('b', 2)], [false, false]);
  assert.deepEqual([storage.get('a'), storage.names()], ['new', ['a', 'in:b']]);
  storage.delete('a');
  assert.equal(storage.get('a'), undefined);
});

test('storage works for the visit where even reaching it throws', () => {
  const storage = new SafeStorage('', () => assert.fail('SecurityError'));
  storage.set('a', 1);
  assert.deepEqual([storage.get('a'), storage.get('b'), storage.names()], [1, undefined, ['a']]);
});
