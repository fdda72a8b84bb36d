import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { serveFiles } from '../support/file-server.js';
import { upload } from '../support/media.js';
import { accountAt } from '../support/rooms.js';
import { TAGGED_SOUNDS } from '../support/sounds.js';
import { openPage } from './support.js';

/** Runs in the page. Gives how long an `<audio>` played for, and the pitch of the sound's middle. */
async function listen(url) {
  const audio = Object.assign(new Audio(url), { playbackRate: 4 });
  await audio.play();
  await new Promise((resolve) => (audio.onended = resolve));
  const file = await (await fetch(url)).arrayBuffer();
  const decoded = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(file);
  const tenth = decoded.getChannelData(0).subarray(9600, 14_400);
  const cycles = tenth.filter((level, at) => level > 0 && tenth[at - 1] <= 0).length;
  return { seconds: audio.currentTime, hertz: cycles * 10 };
}

test('a stored sound of each format plays its tone to the end, on another site', async (t) => {
  const arcade = await startArcade(t);
  const ada = await accountAt(arcade.url);
  const site = await serveFiles(t, () => '<!doctype html><title>School</title><h1>School</h1>');
  const page = await openPage(t, site, { otherOrigins: [arcade.url] });
  await page.goto('/');
  await page.locator('h1').click();
  for (const [name, file] of Object.entries(TAGGED_SOUNDS)) {
    const { seconds, hertz } = await page.evaluate(listen, arcade.url + (await upload(ada, file)).data.url);
    assert.ok(
      Math.abs(seconds - 0.5) < 0.15 && Math.abs(hertz - 440) <= 10,
      `${name}: ${seconds} s, ${hertz} Hz`,
    );
  }
});
