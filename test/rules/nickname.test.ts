import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkNickname } from '../../components/rules/nickname.js';
import { ACCEPTED, REFUSED, SAME } from '../support/nickname-cases.js';

test('accepted names are shown tidied', () => {
  for (const [typed, shown] of ACCEPTED)
    assert.equal(checkNickname(typed).name, shown, JSON.stringify(typed));
});

for (const [fault, names] of Object.entries(REFUSED)) {
  test(`refused: ${fault}`, () => {
    for (const name of names) assert.equal(checkNickname(name).cause, fault, JSON.stringify(name));
  });
}

test('the error names each invalid character once, and asks for a new name', () => {
  assert.equal(checkNickname('<a>!<').message, 'A nickname cannot contain < > ! – please choose a new name.');
});

test('spellings of one name share a key, and other names do not', () => {
  const keys = SAME.map((group) => new Set(group.map((name) => checkNickname(name).key)));
  assert.deepEqual(
    keys.map(({ size }) => size),
    SAME.map(() => 1),
  );
  assert.notEqual(checkNickname('Emile').key, checkNickname('Émile').key);
});

test('a name as it is shown is accepted unchanged', () => {
  const isStable = (typed) => {
    const first = checkNickname(typed);
    if (first.ok) assert.deepEqual(checkNickname(first.name), first);
    else assert.ok(first.message);
  };
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 6 }), isStable), { seed: 1, numRuns: 3000 });
});
