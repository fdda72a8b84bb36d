// An arcade whose network can be cut and whose server can be replaced, and a browser that allows its service worker.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { startArcade } from '../support/arcade.js';
import { openPage } from './support.js';

export async function installableArcade(test, options?) {
  let arcade = await startArcade(test, options);
  let handle = arcade.app.callback();
  let isCut = false;
  const front = createServer((request, response) =>
    isCut ? request.socket.destroy() : handle(request, response),
  ).listen(0, '127.0.0.1');
  await once(front, 'listening');
  const url = `http://127.0.0.1:${front.address().port}`;
  const page = await openPage(test, url, { serviceWorkers: 'allow', reducedMotion: 'reduce' });
  test.after(() => front.close().closeAllConnections());
  return {
    arcade,
    url,
    page,
    /** The browser goes on thinking that it is online, as on a Wi-Fi that leads nowhere. */
    cut: (value = true) => (isCut = value),
    /** Another server takes over the address and the database. */
    async restartWith(changes) {
      arcade = await startArcade(test, { ...options, location: arcade.location, ...changes });
      handle = arcade.app.callback();
    },
  };
}

/** Waits until the worker has installed, and answers for the page. */
export const installed = (page) =>
  eventually(() => page.evaluate('navigator.serviceWorker.controller !== null'));

/** Every address in the browser's caches. */
export const keptAddresses = (page) =>
  page.evaluate(`caches.keys()
    .then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
    .then((requests) => requests.flat().map(({ url }) => url))`);

export const isKept = async (page, text) => (await keptAddresses(page)).some((url) => url.includes(text));

/** The worker does its work behind the page, and tells it nothing. */
export async function eventually(check) {
  for (let tries = 0; !(await check()); tries++) {
    assert.ok(tries < 300, `This never came true: ${check}`);
    await sleep(100);
  }
}

/** The manifest as Chrome reads it, with its addresses resolved. Every icon has to be a picture. */
export async function manifestOf(page) {
  const cdp = await page.context().newCDPSession(page);
  const { url, data, errors } = await cdp.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  const { name, theme_color: color, start_url: start, scope, icons } = JSON.parse(data);
  const addresses = icons.map(({ src }) => new URL(src, url).href);
  await page.evaluate(
    (all) => Promise.all(all.map((src) => Object.assign(new Image(), { src }).decode())),
    addresses,
  );
  return { name, color, start: new URL(start, url).href, scope: new URL(scope, url).href, icons: addresses };
}
