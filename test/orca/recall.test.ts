import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';

const SHOWN = /Remember this:\s*([^.]+)\.\s*(\p{L}+)\./u;
const ASKED = /the match:\s*([^.]+)\./;

test('Recall: a lesson is shown, picked and typed by ear, and each verdict is heard once', async (t) => {
  const player = await visit(t, '/games/recall/');
  /** By picture. */
  const words = new Map();
  const askedWord = async () => words.get((await player.hear(ASKED))[1]);
  for (let step = 0; step < 16; step++) {
    await player.press('Return');
    if (step % 8 < 4) {
      const [, picture, word] = await player.hear(SHOWN);
      words.set(picture, word);
    } else {
      const [, key] = await player.hear(new RegExp(`(\\d):\\s*${await askedWord()}`));
      await player.press(key);
      await player.hearOnce(/Right!|in a row!/);
    }
  }

  await player.press('Return');
  await player.hearOnce(ASKED, /Your answer/);
  await player.type(await askedWord());
  await player.press('Return');
  await player.hearOnce(/Right!/);
  await player.press('Return');
  const missed = await askedWord();
  assert.doesNotMatch(player.heard, new RegExp(missed));
  await player.type('boh');
  await player.press('Return');
  await player.hearOnce(new RegExp(`Not quite\\.\\s*${missed}`));

  await player.tabTo(/End game/);
  await player.press('Return');
  await player.hearOnce(/Keep practising/, /1 of 20 right first time/);
});
