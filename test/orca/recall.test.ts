import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';

test('Recall: a lesson is shown, picked and typed by ear, and each verdict is heard once', async (t) => {
  const player = await visit(t, '/games/recall/');
  const QUESTION = /the match: ?\s*([^.]+)\./;
  /** By what Orca calls each picture. */
  const words = new Map();
  for (let count = 0; count < 4; count++) {
    await player.press('Return');
    const [, picture, word] = await player.hear(/Remember this: ?\s*([^.]+)\.\s*(\p{L}+)\./u);
    words.set(picture.trim(), word);
  }
  for (let count = 0; count < 2; count++) {
    await player.press('Return');
    await player.hear(/4:\s*\p{L}+/u);
    const word = words.get(QUESTION.exec(player.heard)[1].trim());
    const [, key] = new RegExp(`(\\d):\\s*${word}`).exec(player.heard);
    await player.press(count ? String((key % 4) + 1) : key);
    await player.hearOnce(...(count ? [/Not quite/, new RegExp(word)] : [/Right!/]), /Next/);
  }
  await player.tabTo(/End game/);
  await player.press('Return');
  await player.hearOnce(/Keep practising/, /0 of 20 right first time/);

  await player.tabTo(/Menu/);
  await player.press('Return');
  await player.hear(/Start/);
  await player.tabTo(/Learn/, 'shift+Tab');
  await player.press('Down');
  await player.press('Down');
  await player.tabTo(/Start/);
  await player.press('Return');
  await player.hearOnce(/Type the match/, /Your answer/);
  await player.type('boh');
  await player.press('Return');
  await player.hearOnce(/Not quite\.\s*\p{L}+/u);
  await player.press('Return');
  await player.hearOnce(/Type the match/);
  assert.doesNotMatch(player.heard, /Not quite/);
});
