import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readNames } from '../../site/pages/room-host/roster/read-names.js';

const CLASS = ['Ada Byron', 'Seán O’Brien', 'Zoé Roy'];

const LISTS = {
  'one on each line': 'Ada Byron\nSeán O’Brien\nZoé Roy',
  'blank lines, rules and stray spaces':
    '\r\n  Ada   Byron \r\n\r\n---\r\nSeán\u00a0O’Brien\r\u200eZoé Roy\t\r\n',
  numbered: '1. Ada Byron\n2) Seán O’Brien\n03 - Zoé Roy',
  'numbered with nothing between': '1 Ada Byron\n2.Seán O’Brien\n#3 Zoé Roy',
  bullets: '• Ada Byron\n- Seán O’Brien\n* Zoé Roy',
  'a heading': 'Student’s name\nAda Byron\nSeán O’Brien\nZoé Roy',
  'a title': 'Class 4B\n\nAda Byron\nSeán O’Brien\nZoé Roy',
  'a title that is only a class': '4B 2026-27\n1. Ada Byron\n2. Seán O’Brien\n3. Zoé Roy',
  'a title with a colon': 'Mrs Hill’s readers:\nAda Byron\nSeán O’Brien\nZoé Roy',
  'one line': 'Ada Byron, Seán O’Brien, Zoé Roy',
  'one row of a sheet': 'Ada Byron\tSeán O’Brien\tZoé Roy',
  'columns with no headings':
    '1\tAda\tByron\tF\tada@school.example\n2\tSeán\tO’Brien\tM\tsean@school.example\n3\tZoé\tRoy\tF\t',
  'a register, surnames first':
    'Year 4 register\t\t\t\nNo.\tSurname\tFirst name\tDate of birth\tParent name\n1\tByron\tAda\t10/12/2017\tAnne\n\t\t\t\n2\tO’Brien\tSeán\t01/02/2018\tPat\n3\tRoy\tZoé\t03/04/2018\tLuc',
  'a column of roles': 'Name\tRole\nAda Byron\tStudent\nSeán O’Brien\tStudent\nZoé Roy\tStudent',
  'a title above a heading': 'Student list\nName\nAda Byron\nSeán O’Brien\nZoé Roy',
  'a French export': 'NOM;Prénom;Classe\nByron;Ada;4B\nO’Brien;Seán;4B\nRoy;Zoé;4B',
  'a German export': 'Nr.;Name;Vorname\n1;Byron;Ada\n2;O’Brien;Seán\n3;Roy;Zoé',
  'a quoted CSV':
    '"ID","Name","Email"\n"7","Ada Byron","a@x.example"\n"8","Seán O’Brien",""\n"9","Zoé Roy",""',
  'pasted twice': 'Ada Byron\nSeán O’Brien\nZoé Roy\nADA BYRON\nSeán O’Brien\nZoe\u0301 Roy',
};

for (const [kind, text] of Object.entries(LISTS))
  test(`a class list gives the same names: ${kind}`, () => assert.deepEqual(readNames(text).names, CLASS));

test('names that look like something else are kept', () => {
  for (const names of [
    ['Group 1', 'Group 2', 'Group 3'],
    ['Pupil 1', 'Pupil 2'],
    ['Ada'],
    ['Ada', 'R2D2', 'Cy'],
  ])
    assert.deepEqual(readNames(names.join('\n')).names, names);
  assert.deepEqual(readNames('番号\t姓\t名\n1\t山田\t花子\n2\t佐藤\t太郎').names, ['山田 花子', '佐藤 太郎']);
  assert.deepEqual(readNames('Byron, Ada\nRoy, Zoé').names, ['Byron Ada', 'Roy Zoé']);
  assert.deepEqual(readNames('First name\tSurname\nAda\tRoy\nCy\tChild').names, ['Ada Roy', 'Cy Child']);
  assert.deepEqual(readNames(' \n\t\n').names, []);
});

test('whatever is left out is named, and each guess can be overruled', () => {
  const text = 'No.\tFirst name\tLast name\n1\tAda\tByron\n2\t\t\n3\tAda\tRoy\n4\tada\tbyron';
  const { top, repeated, nameless, labels } = readNames(text);
  assert.deepEqual([top, repeated, nameless], [['No., First name, Last name'], ['Ada Byron'], [3]]);
  assert.deepEqual(labels, ['No.', 'First name', 'Last name']);
  assert.deepEqual(readNames(text, { columns: [2] }).names, ['Byron', 'Roy']);
  assert.deepEqual(readNames('R2D2\nAda\nCy', { keepsTop: true }).names, ['R2D2', 'Ada', 'Cy']);
  assert.deepEqual(readNames('Ada, Ben\nCy, Di', { isEachCell: true }).names, ['Ada', 'Ben', 'Cy', 'Di']);
});
