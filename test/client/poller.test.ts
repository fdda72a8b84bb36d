import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Poller } from '../../components/client/poller.js';
import { deferredCalls, fakeEnvironment } from './support.js';

function poll(task) {
  const page = fakeEnvironment();
  const times = [];
  const poller = new Poller(async () => (times.push(page.clock.now()), task()), undefined, page);
  poller.start();
  return { page, times, poller };
}

test('a poller waits as long as its task says, and leaves no timer when it stops', async () => {
  const { page, times, poller } = poll(() => 1000);
  await page.advance(2500);
  poller.stop();
  page.wake();
  assert.deepEqual([times, page.clock.timers.size], [[0, 1000, 2000], 0]);
});

test('a poller tries a failing task ever less often, and at once when the network is back', async () => {
  let isDown = true;
  const { page, times, poller } = poll(() => (isDown ? assert.fail() : undefined));
  await page.advance(120_000);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  assert.ok(gaps[0] <= 1000 && gaps.at(-1) >= 7500 && Math.max(...gaps) <= 15_000, String(gaps));
  assert.equal(poller.hasFailed, true);
  isDown = false;
  page.wake();
  await page.advance(200);
  assert.equal(poller.hasFailed, false);
});

test('a poller that is due runs without a timer', async () => {
  const { page, times, poller } = poll(() => undefined);
  assert.equal(page.clock.timers.size, 0);
  await page.advance();
  poller.soon(0);
  await Promise.resolve();
  assert.deepEqual(times, [0, 0]);
});

test('a poller rests while the page is hidden', async () => {
  const { page, times } = poll(() => 1000);
  await page.advance();
  page.hidden = true;
  await page.advance(5000);
  page.hidden = false;
  page.wake();
  await page.advance();
  assert.deepEqual(times, [0, 5000]);
});

test('a poller runs one task at a time, and once more however often it was asked meanwhile', async () => {
  const { calls, call } = deferredCalls();
  const { page, times, poller } = poll(call);
  await page.advance(50);
  for (let count = 0; count < 3; count++) poller.soon();
  calls[0].resolve();
  await page.advance(5000);
  assert.deepEqual(times, [0, 200]);
});

test('a restarted poller does not wait for the task under way, nor heed its end', async () => {
  const { calls, call } = deferredCalls();
  const { page, times, poller } = poll(call);
  await page.advance(50);
  poller.restart();
  await page.advance();
  calls[0].reject(new Error());
  await page.advance(5000);
  assert.deepEqual([times, poller.hasFailed], [[0, 50], false]);
});
