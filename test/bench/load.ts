import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import autocannon from 'autocannon';

export const CONNECTIONS = 50;

const shared = new http.Agent({ keepAlive: true });

/**
 * The body as it came, still compressed. With a `body` it is a POST. Like a browser, it asks again if a connection that it
 * had kept turns out to be closed.
 */
export function fetchRaw(url, { headers, body, agent = shared } = {}) {
  return new Promise((resolve, reject) => {
    const { request } = url.startsWith('https') ? https : http;
    const sent = request(url, { method: body ? 'POST' : 'GET', agent, headers }, async (reply) => {
      const bytes = await buffer(reply);
      if (reply.statusCode === 200) resolve(bytes);
      else reject(new Error(`${url} answered ${reply.statusCode}: ${bytes}`));
    });
    sent.on('error', (error) =>
      sent.reusedSocket ? resolve(fetchRaw(url, { headers, body, agent })) : reject(error),
    );
    sent.end(body);
  });
}

/** Requests a second. */
export async function rate(options) {
  let began;
  let last;
  const load = autocannon({ connections: CONNECTIONS, duration: 2, sampleInt: 100, timeout: 60, ...options });
  load.on('response', () => {
    last = performance.now();
    began ??= last;
  });
  const result = await load;
  assert.equal(result.non2xx + result.errors, 0, `Requests to ${options.url} failed.`);
  return (1000 * result['2xx']) / (last - began);
}

/** Starts `act` so many times a second, however long each takes, for as long as `work` runs. Gives what that gives. */
export async function meanwhile(timesASecond, act, work) {
  const acts = [];
  const began = performance.now();
  let isDone = false;
  const working = work().finally(() => (isDone = true));
  while (!isDone) {
    acts.push(act());
    await sleep(began + (acts.length * 1000) / timesASecond - performance.now());
  }
  await Promise.all(acts);
  return working;
}

/** Gives how long a visitor waited for each of their `paths` at `url`, asked for `everyMs` while `work` ran. */
export async function waitsDuring(visits, work) {
  const visitor = new Worker(new URL('./visitor.js', import.meta.url), { workerData: visits, execArgv: [] });
  await once(visitor, 'message');
  await work();
  visitor.postMessage('stop');
  const [waits] = await once(visitor, 'message');
  await visitor.terminate();
  return waits;
}

/** Makes so many things, with a few under way at once. */
export async function makeMany(count, make) {
  const made = [];
  while (made.length < count) {
    const length = Math.min(CONNECTIONS, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, index) => make(made.length + index)))));
  }
  return made;
}
