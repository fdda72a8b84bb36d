import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkMemberName } from '../../components/rules/member-name.js';

const keyOf = (name) => checkMemberName(name).key;

test('a room takes real names', () => {
  for (const name of [
    "O'Brien",
    'D’Arcy',
    'Ada (7B)',
    'Tom & Sam',
    'María del Carmen Fernández-Ortega',
    'Ольга',
  ])
    assert.equal(checkMemberName(name).name, name);
  for (const [name, cause] of [
    ['ada@school.example', 'invalid-character'],
    ['=1+1', 'invalid-character'],
    ['Ada\u202e', 'invisible'],
    ['a'.repeat(41), 'too-long'],
  ])
    assert.equal(checkMemberName(name).cause, cause);
});

test('names that look the same are the same name, and others are not', () => {
  for (const [one, other] of [
    ['Ada', '\u0410da'],
    ['Zoë', 'Zo\u0451'],
    ['BEN', '\u0392\u0395\u039d'],
    ['Eva', 'E\u03bda'],
    ['Tom', '\u0422\u043em'],
    ["O'Brien", 'O’Brien'],
    ['Νίκη', 'νίκη'],
  ])
    assert.equal(keyOf(one), keyOf(other), one);
  for (const [one, other] of [
    ['Vera', 'Вера'],
    ['Zoe', 'Zoë'],
    ['Нина', 'Мина'],
  ])
    assert.notEqual(keyOf(one), keyOf(other), one);
});
