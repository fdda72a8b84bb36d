import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import sharp from 'sharp';
import { loadBrand } from '../../server/brands/check.js';
import { MOST_BRANDS } from '../../server/limits.js';
import { OperatorError } from '../../server/refusal.js';
import { engines, startArcade } from '../support/arcade.js';
import { brandWith, storeBrand, TEA_ROOM, TEA_ROOM_FILE } from '../support/brands.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { scratchFolder } from '../support/scratch.js';

const DECK = [
  ['chien', 'dog'],
  ['chat', 'cat'],
];
const NEON = brandWith({ name: 'Neon', tokens: { '--pairs-color-brand': '#ff00aa' } });

const titleOf = ({ text }) => /<title>(.*)<\/title>/.exec(text)[1];
const iconOf = ({ text }) => /<link rel="icon" href="(.*?)"/.exec(text)[1];
const scopeOf = ({ text }) => /<html data-brand="(\w+)"/.exec(text)?.[1];

async function moderatorAt(arcade) {
  const moderator = await accountAt(arcade.url, 'Moderator');
  await arcade.store.players.setModerator((await arcade.store.players.find({ name_key: 'moderator' })).id, 1);
  return moderator;
}

test('BRAND gives every page its name, icon and tokens, within the CSP', async (t) => {
  const name = 'Tea </title>@@id@@ $&';
  const arcade = await startArcade(t, { brand: { ...loadBrand(TEA_ROOM_FILE), name } });
  const guest = arcade.guest();
  for (const path of ['/', '/pairs.php', '/fr/registration.php', '/room/ABCDEFGH', '/nowhere']) {
    const page = await guest.get(path, { headers: { accept: 'text/html' } });
    assert.equal(scopeOf(page), 'arcade');
    assert.ok(titleOf(page).endsWith('Tea &#60;/title&#62;@@id@@ $&#38;'), path);
    assert.doesNotMatch(page.text, /Pairs Arcade(?=<|">)|@@brand|<!--\/?brand/);
    const [, css] = /<style>(:root\{--pairs-color-brand:#2f5d46.*?)<\/style>/.exec(page.text);
    assert.ok(page.headers.get('content-security-policy').includes(hash('sha256', css, 'base64')));
  }
  const logo = await guest.get(iconOf(await guest.get('/')));
  assert.equal(logo.headers.get('content-type'), 'image/svg+xml');
  assert.match(logo.headers.get('content-security-policy'), /^default-src 'none';.* sandbox$/);
});

test('with no brand, a page has no trace of one', async (t) => {
  const page = await (await startArcade(t)).guest().get('/');
  assert.equal(titleOf(page), 'Pairs Arcade');
  assert.doesNotMatch(page.text, /<html data-brand|@@brand|<!--\/?brand|masthead/);
});

test('a bad BRAND is one line that names the key', () => {
  const path = `${scratchFolder()}/brand.json`;
  const fails = (message) =>
    assert.throws(
      () => loadBrand(path),
      (error) => error instanceof OperatorError && error.message === message,
    );
  fails('BRAND names a file that cannot be read (ENOENT).');
  writeFileSync(path, JSON.stringify(brandWith({ tokens: { '--pairs-radius-m': 'red' } })));
  fails('BRAND names a file whose "--pairs-radius-m" must be a length, such as 12px.');
});

test('a brand is refused with its key, in the language of the request', async (t) => {
  const owner = await accountAt((await startArcade(t)).url);
  const wide = await sharp({ create: { width: 2049, height: 1, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const faults = {
    '--pairs-color-text': { tokens: { '--pairs-color-text': 'red}' } },
    logo: { logo: `data:image/png;base64,${wide.toString('base64')}` },
    cardBack: { cardBack: TEA_ROOM.cardBack.slice(0, 102) },
    version: { version: 2 },
  };
  for (const [key, fault] of Object.entries(faults)) {
    const { status, data } = await owner.post('/de/api/brands', { json: brandWith(fault) });
    assert.deepEqual([status, data.error.code], [422, 'invalid-brand']);
    assert.ok(data.error.message.includes(`„${key}“`), data.error.message);
  }
});

for (const [engine, options] of engines()) {
  describe(`brands on ${engine}`, options, () => {
    test('an account stores, lists, replaces and downloads them, and no other reaches them', async (t) => {
      const arcade = await startArcade(t, { engine });
      const [owner, other] = [await accountAt(arcade.url), await accountAt(arcade.url, 'Other')];
      assert.equal((await arcade.guest().post('/api/brands', { json: NEON })).code, 'not-registered');
      assert.equal(
        (await (await arcade.player('Ada')).post('/api/brands', { json: NEON })).code,
        'password-needed',
      );
      const id = await storeBrand(owner);
      assert.equal(await storeBrand(owner), id);
      const address = `/api/brands/${id}`;
      const [listed, ...rest] = (await owner.get('/api/brands')).data.brands;
      assert.deepEqual([listed.name, rest], ['Tea Room', []]);
      assert.equal((await owner.get('/api/decks')).data.usedBytes, listed.bytes);
      assert.deepEqual((await arcade.guest().get(address)).data, loadBrand(TEA_ROOM_FILE));

      const deck = (await owner.post('/api/decks', { json: { deck: DECK } })).data.id;
      const tries = [
        ['PUT', address, NEON, 'unknown-brand'],
        ['DELETE', address, undefined, 'unknown-brand'],
        ['POST', '/api/rooms', { title: 'Mine', game: 'pairs', brand: id }, 'unknown-brand'],
        ['POST', '/api/decks', { deck: DECK, brand: id }, 'unknown-brand'],
        ['PATCH', `/api/decks/${deck}`, { brand: null }, 'not-allowed'],
      ];
      for (const [method, path, json, code] of tries)
        assert.equal((await other.request(method, path, { json })).code, code, `${method} ${path}`);
      for (const list of ['brands', 'rooms', 'decks'])
        assert.deepEqual((await other.get(`/api/${list}`)).data[list], []);

      assert.equal((await owner.request('PUT', address, { json: NEON })).data.name, 'Neon');
      assert.deepEqual((await owner.get('/api/me/data')).data.brands, [{ id, brand: NEON }]);
      await owner.request('PATCH', `/api/decks/${deck}`, { json: { brand: id } });
      await arcade.store.players.remove((await arcade.store.players.find({ name_key: 'owner' })).id);
      assert.equal((await other.get(address)).code, 'unknown-brand');
    });

    test('they are limited in number, and count in the total', async (t) => {
      const arcade = await startArcade(t, { engine, limits: { storageBytes: 40_000 } });
      const owner = await accountAt(arcade.url);
      const logo = `data:image/svg+xml;base64,${btoa(`<svg xmlns="http://www.w3.org/2000/svg">${' '.repeat(15_000)}</svg>`)}`;
      const large = await storeBrand(owner, brandWith({ logo }));
      arcade.advance(60_000);
      assert.equal(
        (await owner.post('/api/brands', { json: brandWith({ cardBack: logo }) })).code,
        'storage-full',
      );
      await owner.request('DELETE', `/api/brands/${large}`);
      for (let count = 0; count < MOST_BRANDS; count++)
        await storeBrand(owner, brandWith({ name: `B${count}` }));
      assert.equal((await owner.post('/api/brands', { json: NEON })).code, 'over-quota');
    });

    test('the pages of a room and a deck follow its brand, until it is taken away', async (t) => {
      const arcade = await startArcade(t, { engine });
      const [owner, moderator, guest] = [
        await accountAt(arcade.url),
        await moderatorAt(arcade),
        arcade.guest(),
      ];
      const brand = await storeBrand(owner);
      const room = await makeRoom(owner, { game: 'pairs', brand });
      const deck = (await owner.post('/api/decks', { json: { deck: DECK, brand } })).data.id;
      const ofRoom = [`/room/${room.code}`, `/room/${room.code}/host`, `/embed/room/${room.code}`];
      const all = [
        ...ofRoom,
        `/decks/play/?deck=${deck}`,
        `/embed/pairs/?deck=${deck}`,
        `/embed/simon/?brand=${brand}`,
      ];
      async function expectBrand(paths, name?) {
        for (const path of paths) {
          const page = await guest.get(path);
          assert.deepEqual([page.status, scopeOf(page)], [200, name && 'own'], path);
          assert.ok(titleOf(page).endsWith(name ?? 'Pairs Arcade'), path);
          if (name) assert.doesNotMatch(page.text, /<pairs-navbar|Pairs Arcade/, path);
        }
      }
      await expectBrand(all, 'Tea Room');
      const logo = iconOf(await guest.get(all[0]));
      assert.match((await guest.get(logo)).headers.get('content-security-policy'), /sandbox$/);

      await owner.request('PUT', `/api/brands/${brand}`, { json: NEON });
      await expectBrand(all, 'Neon');
      assert.equal((await guest.get(logo)).status, 404);
      assert.match((await guest.get(iconOf(await guest.get(all[0])))).text, /fill="#ff00aa"/);

      await room.request('PATCH', '', { brand: null });
      await expectBrand(ofRoom);
      assert.equal((await room.request('PATCH', '', { brand })).data.brandId, brand);
      const moderate = (json) => moderator.request('PATCH', `/api/rooms/${room.code}`, { json });
      assert.equal((await moderate({ brand: null })).code, 'not-allowed');
      await moderate({ isClosed: true });
      await expectBrand(ofRoom);
      assert.equal((await room.stranger.read()).brandId, undefined);
      await moderate({ isClosed: false });
      await expectBrand(ofRoom, 'Neon');

      assert.equal((await moderator.request('DELETE', `/api/brands/${brand}`)).status, 204);
      await expectBrand(all);
    });
  });
}
