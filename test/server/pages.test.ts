import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import sharp from 'sharp';
import { buildBackground } from '../../site/build/background.js';
import { Output } from '../../site/build/output.js';
import { startArcade } from '../support/arcade.js';
import { scratchFolder } from '../support/scratch.js';

const PAGES = ['/', '/index.php', '/registration.php', '/pairs.php', '/leaderboard.php'];
const navbarNames = (html) => Array.from(html.matchAll(/<a name="(\w+)"/g), ([, name]) => name);

test('the first HTML has the right navbar and landing text, with the store closed', async (t) => {
  const arcade = await startArcade(t);
  const player = await arcade.player('Ada');
  await arcade.store.close();
  for (const path of PAGES) {
    assert.deepEqual(navbarNames((await arcade.guest().get(path)).text), ['home', 'memory', 'register']);
    const { text } = await player.get(path);
    assert.deepEqual(navbarNames(text), ['home', 'memory', 'leaderboard']);
    assert.match(text, /<pairs-navbar><template shadowrootmode="open">/);
    assert.match(text, /src="\/avatars\/v1-yellow-round-smile.svg"/);
    assert.doesNotMatch(text, /@@/);
  }
  assert.match((await player.get('/')).text, /Welcome to Pairs[^]*href="\/pairs.php">Click here to play/);
  assert.match(
    (await arcade.guest().get('/')).text,
    /<p>You’re not using a registered session\? <a href="\/registration.php">Register now<\/a><\/p>/,
  );
});

test('a profile cookie that was tampered with is a guest', async (t) => {
  const arcade = await startArcade(t);
  const cookie = (await arcade.player('Ada')).jar.getCookieStringSync(arcade.url).replace('Ada', 'Eve');
  assert.ok(navbarNames((await arcade.guest().get('/', { headers: { cookie } })).text).includes('register'));
});

test('pages have a strict policy, and are revalidated rather than shared', async (t) => {
  const guest = (await startArcade(t)).guest();
  for (const path of PAGES) {
    const { headers } = await guest.get(path);
    assert.match(headers.get('content-security-policy'), /^default-src 'none'; script-src 'self';/);
    assert.doesNotMatch(headers.get('content-security-policy'), /unsafe|http|\*/);
    assert.equal(headers.get('cache-control'), 'private, no-cache');
    const again = await guest.get(path, {
      headers: { 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' },
    });
    assert.equal(again.status, 304);
  }
});

test('hashed assets are immutable and precompressed', async (t) => {
  const guest = (await startArcade(t)).guest();
  const [script] = /\/assets\/js\/[\w-]+\.js/.exec((await guest.get('/pairs.php')).text);
  for (const encoding of ['br', 'gzip']) {
    const { headers, text } = await guest.get(script, { headers: { 'accept-encoding': encoding } });
    assert.equal(headers.get('content-encoding'), encoding);
    assert.match(headers.get('content-type'), /javascript/);
    assert.match(headers.get('cache-control'), /immutable/);
    assert.equal(text, readFileSync(`dist/site/public${script}`, 'utf8'));
  }
  assert.match(
    (await guest.get('/avatars/v1-red-angry-fangs.svg')).headers.get('cache-control'),
    /immutable/,
  );
});

test('people get a styled error page, and scripts get JSON', async (t) => {
  const guest = (await startArcade(t)).guest();
  for (const path of [
    '/nowhere',
    '/avatars/v1-x.svg',
    '/assets/',
    '/%E0%A4%A',
    '/assets/..%2f..%2fserver/cli.js',
  ]) {
    const { status, text } = await guest.get(path);
    assert.equal(status, 404, path);
    assert.match(text, /<pairs-navbar[^]*There is nothing at this address/);
  }
  assert.equal((await guest.get('/api/nowhere')).code, 'not-found');
  const wrongMethod = await guest.get('/api/rounds');
  assert.deepEqual([wrongMethod.code, wrongMethod.headers.get('allow')], ['method-not-allowed', 'POST']);
  assert.equal((await guest.get('/login')).headers.get('location'), '/login/');
});

test("an operator's photograph is resized as the drawing is", async () => {
  const folder = scratchFolder();
  const photograph = `${folder}/photograph.jpg`;
  await sharp({ create: { width: 3000, height: 4000, channels: 3, background: 'red' } }).toFile(photograph);
  const { jpeg, avif } = await buildBackground(new Output('served', folder), photograph);
  assert.match(jpeg, /\/arcade-unsplash\.jpg$/);
  for (const picture of [sharp(folder + jpeg), sharp(folder + avif)]) {
    const { width, height } = await picture.metadata();
    assert.deepEqual([width, height], [1600, 1000]);
    assert.ok((await picture.stats()).dominant.r > 240);
  }
  writeFileSync(photograph, 'not a picture');
  await assert.rejects(
    buildBackground(new Output('served', folder), photograph),
    /photograph.jpg is not a picture/,
  );
});

test('an embedder’s script is not sent again while it is the same', async (t) => {
  const client = (await startArcade(t)).guest();
  const ask = (etag) =>
    // Without its own Cache-Control, fetch would add no-cache.
    client.get('/elements/pairs-elements.js', {
      headers: { 'if-none-match': etag, 'cache-control': 'max-age=0' },
    });
  const first = await ask('W/"older"');
  const { status, text, headers } = await ask(first.headers.get('etag'));
  assert.deepEqual([first.status, status, text], [200, 304, '']);
  for (const name of ['access-control-allow-origin', 'cache-control', 'etag'])
    assert.equal(headers.get(name), first.headers.get(name));
});
