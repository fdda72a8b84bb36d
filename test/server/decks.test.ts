import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import sharp from 'sharp';
import { DAY, DECK_STORAGE } from '../../server/limits.js';
import { readMedium } from '../../server/media/medium.js';
import { Refusal } from '../../server/refusal.js';
import { backUp, restore } from '../../server/store/backups.js';
import { clearExpired } from '../../server/use-cases/housekeeping.js';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { bytesAt, PASSWORD, photograph, SECRET_PLACE, sound, upload } from '../support/media.js';
import { scratchFolder } from '../support/scratch.js';

const WORDS = [['chien', 'dog'], ['go', 'went', 'gone'], { faces: ['<b>', '\0'], note: '=1+1' }];
const store = (client, deck, title?) => client.post('/api/decks', { json: { deck, title } });
const withPicture = (image, word = 'cat') => [...WORDS, [{ image, description: 'A cat' }, word]];
const pixels = (file) => sharp(file).raw().toBuffer();

describe('media', () => {
  for (const [format, options] of [
    ['png', {}],
    ['jpeg', {}],
    ['jpeg', { progressive: true }],
    ['webp', {}],
    ['webp', { lossless: true }],
    ['gif', {}],
  ]) {
    test(`a ${format} ${JSON.stringify(options)} keeps its pixels, and loses all else`, async () => {
      const file = Buffer.concat([await photograph(format, options), Buffer.from(SECRET_PLACE)]);
      const { type, content } = await readMedium(file);
      assert.equal(type, `image/${format}`);
      assert.equal(content.includes(SECRET_PLACE), false);
      assert.deepEqual(await pixels(content), await pixels(file));

      const wide = sharp({ create: { width: 2049, height: 2, channels: 3, background: 'teal' } });
      await assert.rejects(readMedium(await wide.toFormat(format, options).toBuffer()), /2049 by 2 pixels/);
      await assert.rejects(readMedium(content.subarray(0, -9)), { code: 'unsupported-media' });
      const damage = fc.asyncProperty(fc.nat(300), fc.nat(255), async (at, byte) => {
        await readMedium(Buffer.from(file).fill(byte, at, at + 1)).catch((error) =>
          assert.ok(error instanceof Refusal, error),
        );
      });
      await fc.assert(damage, { seed: 1 });
    });
  }

  test('a comment is dropped even if it begins like a part that is kept', async () => {
    const [jpeg, gif] = [await photograph('jpeg'), await photograph('gif')];
    const text = (start) => Buffer.from(`${start} ${SECRET_PLACE}`.padEnd(40));
    for (const parts of [
      [jpeg.subarray(0, 2), Buffer.of(0xff, 0xfe, 0, 42), text('Adobe'), jpeg.subarray(2)],
      [gif.subarray(0, -1), Buffer.of(0x21, 0xfe, 40), text('NETSCAPE'), Buffer.of(0, 0x3b)],
    ])
      assert.ok(!(await readMedium(Buffer.concat(parts))).content.includes(SECRET_PLACE));
  });

  test('only pictures and sounds are taken', async () => {
    const others = [
      '',
      '<svg xmlns="http://www.w3.org/2000/svg"/>',
      '<!doctype html>',
      '%PDF-1.7',
      'GIF89a<p>',
    ];
    for (const file of [...others, await photograph('tiff')])
      await assert.rejects(readMedium(Buffer.from(file)), { code: 'unsupported-media' });
  });
});

test('ROOMS says who may store decks', async (t) => {
  for (const [makers, expected] of Object.entries({
    accounts: ['not-registered', 'password-needed', 'allowed'],
    moderators: ['not-registered', 'not-allowed', 'not-allowed'],
    off: ['not-allowed', 'not-allowed', 'not-allowed'],
  })) {
    const arcade = await startArcade(t, { makers });
    const clients = [
      arcade.guest(),
      await arcade.player('Bo'),
      await arcade.player('Ada', { password: PASSWORD }),
    ];
    for (const [index, client] of clients.entries()) {
      const answers = [
        (await client.get('/api/decks')).data.standing,
        (await store(client, WORDS)).code ?? 'allowed',
        (await upload(client, sound())).code ?? 'allowed',
      ];
      assert.deepEqual(answers, Array(3).fill(expected[index]), makers);
    }
  }
});

for (const [engine, options] of engines()) {
  describe(`stored decks on ${engine}`, options, () => {
    async function start(t) {
      const arcade = await startArcade(t, { engine });
      const ada = await arcade.player('Ada', { password: PASSWORD });
      const picture = (await upload(ada, await photograph('png'))).data.url;
      return { arcade, ada, picture, statusOf: async (path) => (await arcade.guest().get(path)).status };
    }

    test('a deck is stored once, and read from any origin', async (t) => {
      const { arcade, ada, picture } = await start(t);
      const deck = withPicture(picture);
      const [one, again] = await Promise.all([store(ada, deck, ' Pets\n1'), store(ada, deck, 'Pets 1')]);
      assert.deepEqual(again.data, one.data);
      assert.deepEqual((await ada.get('/api/decks')).data.decks, [one.data]);
      const headers = { origin: 'https://school.example' };
      const read = await arcade.guest().get(`/api/decks/${one.data.id}`, { headers });
      assert.deepEqual(read.data, { id: one.data.id, title: 'Pets 1', deck });
      assert.equal(read.headers.get('access-control-allow-origin'), '*');
      const removal = await ada.request('DELETE', `/api/decks/${one.data.id}`, { headers });
      assert.deepEqual(
        [removal.code, removal.headers.get('access-control-allow-origin')],
        ['cross-origin', null],
      );
    });

    test('a sound is served as what it is, in ranges', async (t) => {
      const { arcade, ada } = await start(t);
      const { url } = (
        await ada.post('/api/media', { body: sound(), headers: { 'content-type': 'text/html' } })
      ).data;
      assert.equal((await upload(ada, sound())).data.url, url);
      const { headers } = await ada.get(url);
      assert.deepEqual(
        ['content-type', 'x-content-type-options', 'access-control-allow-origin'].map((name) =>
          headers.get(name),
        ),
        ['audio/wav', 'nosniff', '*'],
      );
      for (const [range, start, end] of [
        ['0-1', 0, 2],
        ['90-', 90],
        ['-5', 95],
        ['8-999', 8],
        ['0-1,4-5', 0],
      ])
        assert.deepEqual(
          await bytesAt(arcade.url + url, { range: `bytes=${range}` }),
          sound().subarray(start, end),
        );
      assert.equal((await ada.get(url, { headers: { range: 'bytes=100-' } })).status, 416);
    });

    test('a bad deck is refused by its cause', async (t) => {
      const { arcade, ada, picture } = await start(t);
      const bo = await arcade.player('Bo', { password: PASSWORD });
      for (const [client, deck, message] of [
        [ada, 'chien,dog', /must be a list/],
        [ada, Array.from({ length: 1001 }, (_, index) => `${index}`), /at most 1000 entries/],
        [ada, [...WORDS, ['one', { image: picture }]], /Face 2 of entry 4 needs a description/],
        [ada, withPicture('javascript:alert(1)'), /image of entry 4 must be/],
        [ada, [...WORDS, { audio: picture, description: 'Listen' }], /audio of entry 4 is not among yours/],
        [bo, withPicture(picture), /image of entry 4 is not among yours/],
      ])
        assert.match((await store(client, deck)).data.error.message, message);
      assert.equal((await store(ada, WORDS, 'x'.repeat(101))).code, 'invalid-title');
      assert.equal((await upload(ada, sound(DECK_STORAGE.mediumBytes + 1))).code, 'body-too-large');
      assert.equal((await ada.get('/api/decks/%00')).code, 'unknown-deck');
      assert.deepEqual((await ada.get('/api/decks')).data.decks, []);
    });

    test('uploads that arrive together cannot pass the quota', async (t) => {
      const { arcade, ada } = await start(t);
      const { id } = await arcade.store.players.find({ name: 'Ada' });
      const bytes = DECK_STORAGE.quotaBytes - (await ada.get('/api/decks')).data.usedBytes - 250;
      const large = { id: 'large', owner_id: id, digest: '', type: 'audio/wav', bytes, expires_at: null };
      await arcade.store.decks.addMedium(large, sound(), () => undefined);
      const answers = await Promise.all([1, 2, 3, 4].map((level) => upload(ada, sound(100, level))));
      assert.deepEqual(answers.map(({ code }) => code).sort(), [
        'over-quota',
        'over-quota',
        undefined,
        undefined,
      ]);
      assert.equal((await store(ada, WORDS)).code, 'over-quota');
    });

    test('media go with their last deck, their owner, or a day unused', async (t) => {
      const { arcade, ada, picture, statusOf } = await start(t);
      const unused = (await upload(ada, sound())).data.url;
      const paths = [];
      for (const word of ['cat', 'chat'])
        paths.push(`/api/decks/${(await store(ada, withPicture(picture, word))).data.id}`);
      arcade.advance(DAY);
      await clearExpired(arcade.services);
      assert.equal((await (await arcade.player('Bo')).request('DELETE', paths[0])).code, 'not-allowed');
      await ada.request('DELETE', paths[0]);
      assert.deepEqual(await Promise.all([unused, ...paths, picture].map(statusOf)), [404, 404, 200, 200]);
      await ada.request('DELETE', paths[1]);
      assert.equal(await statusOf(picture), 404);

      const other = (await upload(ada, await photograph('jpeg'))).data.url;
      const { id } = (await store(ada, withPicture(other))).data;
      await ada.request('DELETE', '/api/me');
      assert.deepEqual(await Promise.all([other, `/api/decks/${id}`].map(statusOf)), [404, 404]);
    });

    test('decks are in their owner’s download, and in a backup', async (t) => {
      const { arcade, ada, picture } = await start(t);
      const { id } = (await store(ada, withPicture(picture))).data;
      const content = await bytesAt(arcade.url + picture);
      const { decks, media } = (await ada.get('/api/me/data')).data;
      assert.deepEqual(decks, [{ id, title: '', deck: withPicture(picture) }]);
      assert.deepEqual(media, [{ url: picture, type: 'image/png', base64: content.toString('base64') }]);

      const [file, location] = [join(scratchFolder(), 'backup'), await emptyLocation(engine)];
      await backUp(arcade.location, file, () => undefined);
      await restore(location, file, () => undefined, 0);
      const restored = await startArcade(t, { location });
      assert.deepEqual((await restored.guest().get(`/api/decks/${id}`)).data, decks[0]);
      assert.deepEqual(await bytesAt(restored.url + picture), content);
    });
  });
}
