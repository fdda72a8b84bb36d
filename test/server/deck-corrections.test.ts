import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { digestOf } from '../../components/rules/decks/digest.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import { DAY, DECK_STORAGE, REVISION_LIFETIME_MS } from '../../server/limits.js';
import { backUp, restore } from '../../server/store/backups.js';
import { connectToSqlite, sqliteFile } from '../../server/store/sqlite.js';
import { followEntries } from '../../server/use-cases/decks/follow-entries.js';
import { deckAt } from '../../server/use-cases/decks/revisions.js';
import { clearExpired } from '../../server/use-cases/housekeeping.js';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { PASSWORD, photograph, sound, upload } from '../support/media.js';
import { releasedLocation } from '../support/releases.js';
import { scratchFolder } from '../support/scratch.js';

const rows = (text) => text.split(' ').map((row) => (row.includes('=') ? row.split('=') : row));
const [TYPO, FIXED, LONGER] = [
  'chien=dgo chat=cat',
  'chien=dog chat=cat',
  'loup=wolf chat=cat chein=dog',
].map(rows);

test('entries are followed across a correction', () => {
  for (const [before, after, origins] of [
    ['a=1 b=2 c=3', 'c=3 new=4 A=1', [2, undefined, 0]],
    ['a=1 b=2', '1=a 2=b', [0, 1]],
    ['chien=dgo chat=cat', 'loup=wolf chien=dog chat=cat', [undefined, 0, 1]],
    ['chevre=gaot=f chat=cat=m', 'chat=cat=m chèvre=gaot=f', [1, 0]],
    ['oiseu=birrd chat=cat', 'loup=wolf oiseau=bird chat=cat', [undefined, 0, 1]],
    ['elefant tiger', 'elephant tiger', [0, 1]],
    ['chien=dog=m chat=cat=m', 'loup=wolf=m chat=cat=m', [undefined, 1]],
    ['big=grand big=gros', 'big=gros big=large big=grand', [1, undefined, 0]],
    ['a=1 a=1', 'a=1 a=1 a=1', [0, 1, undefined]],
  ])
    assert.deepEqual(followEntries(rows(before), rows(after)), origins, after);
});

for (const [engine, options] of engines()) {
  describe(`correcting a deck on ${engine}`, options, () => {
    async function start(t) {
      const arcade = await startArcade(t, { engine });
      const ada = await arcade.player('Ada', { password: PASSWORD });
      const store = async (deck) => (await ada.post('/api/decks', { json: { title: 'Pets', deck } })).data;
      const { id } = await store(TYPO);
      const path = `/api/decks/${id}`;
      const put = (json, headers?) => ada.request('PUT', path, { json, headers });
      const read = (query = '', headers?) => arcade.guest().get(path + query, { headers });
      const own = async () => (await ada.get('/api/decks')).data;
      return { arcade, ada, id, path, store, put, read, own };
    }

    test('it keeps its id, and a reader who has the old cards gets the new', async (t) => {
      const { arcade, id, path, put, read, own } = await start(t);
      const etag = (await read()).headers.get('etag');
      const { data } = await put({ deck: FIXED });
      assert.deepEqual([data.id, data.revision, (await own()).decks], [id, 2, [data]]);
      const latest = { id, title: 'Pets', revision: 2, deck: FIXED };
      assert.deepEqual(
        (await read('', { 'if-none-match': etag, 'cache-control': 'max-age=0' })).data,
        latest,
      );
      assert.deepEqual((await read(`?digest=${digestOf(TYPO)}`)).data.deck, TYPO);
      assert.deepEqual((await read('?digest=none')).data, latest);

      const bo = await arcade.player('Bo', { password: PASSWORD });
      assert.equal((await bo.request('PUT', path, { json: { deck: TYPO } })).code, 'not-allowed');
      assert.equal((await put({ deck: [] })).code, 'invalid-deck');
      const missing = { image: `/api/media/${id}`, description: 'Gone' };
      assert.equal((await put({ deck: [...FIXED, missing] })).code, 'unknown-media');
      assert.deepEqual((await read()).data, latest);
    });

    test('of two edits of one revision, the second is refused', async (t) => {
      const { put, read } = await start(t);
      const etag = (await read()).headers.get('etag');
      const answers = await Promise.all([FIXED, LONGER].map((deck) => put({ deck, revision: 1 })));
      assert.deepEqual(answers.map(({ code }) => code).sort(), ['deck-changed', undefined]);
      const { deck } = (await read()).data;
      assert.deepEqual(deck, answers[0].code ? LONGER : FIXED);
      assert.equal((await put({ deck, revision: 1 })).data.revision, 2);
      assert.equal((await put({ deck: TYPO }, { 'if-match': etag })).status, 412);
      assert.equal(
        (await put({ deck: TYPO }, { 'if-match': (await read()).headers.get('etag') })).status,
        200,
      );
      const plain = await Promise.all([FIXED, LONGER].map((each) => put({ deck: each })));
      assert.deepEqual(plain.map(({ data }) => data.revision).sort(), [4, 5]);
    });

    test('the original can be stored again, and two decks can become equal', async (t) => {
      const { id, store, put } = await start(t);
      await put({ deck: FIXED });
      assert.equal((await store(FIXED)).id, id);
      const again = await store(TYPO);
      assert.notEqual(again.id, id);
      assert.equal((await put({ deck: TYPO })).data.id, id);
      assert.equal((await store(TYPO)).id, again.id);
    });

    test('an entry keeps its number through every correction, and through a backup', async (t) => {
      const { arcade, ada, id, put } = await start(t);
      for (const deck of [FIXED, LONGER]) await put({ deck });
      assert.deepEqual((await ada.get('/api/me/data')).data.earlierDecks, [
        { id, revision: 1, deck: TYPO },
        { id, revision: 2, deck: FIXED },
      ]);
      const [file, location] = [join(scratchFolder(), 'backup'), await emptyLocation(engine)];
      await backUp(arcade.location, file, () => undefined);
      await restore(location, file, () => undefined, 0);
      const { services } = await startArcade(t, { location });
      assert.deepEqual(await deckAt(services, id, 1), { revision: 1, deck: TYPO, entryIds: [0, 1] });
      assert.deepEqual(await deckAt(services, id), { revision: 3, deck: LONGER, entryIds: [2000, 1, 0] });
    });

    test('earlier cards and their media count, outlast any round, and then go', async (t) => {
      const { arcade, ada, put, read, own } = await start(t);
      const image = (await upload(ada, await photograph('png'))).data.url;
      const audio = (await upload(ada, sound())).data.url;
      const first = [...TYPO, { image, audio, description: 'A cat' }];
      await put({ deck: first });
      await put({ deck: [...FIXED, { audio, description: 'A cat' }] });
      const { usedBytes } = await own();
      const after = async (ms) => {
        arcade.advance(ms);
        await clearExpired(arcade.services);
        const media = await Promise.all(
          [image, audio].map(async (url) => (await arcade.guest().get(url)).status),
        );
        return [(await read(`?digest=${digestOf(first)}`)).data.revision, ...media];
      };
      assert.deepEqual(await after(ROUND_LIFETIME_MS + DAY), [2, 200, 200]);
      assert.deepEqual(await after(REVISION_LIFETIME_MS), [3, 404, 200]);
      const { id } = await arcade.store.players.find({ name: 'Ada' });
      assert.ok((await arcade.store.storage.usage(id)).bytes < usedBytes - JSON.stringify(first).length);
    });

    test('a correction cannot pass the quota', async (t) => {
      const { arcade, put, read, own } = await start(t);
      const { id } = await arcade.store.players.find({ name: 'Ada' });
      const bytes = DECK_STORAGE.quotaBytes - (await own()).usedBytes - 100;
      const large = { id: 'large', owner_id: id, digest: '', type: 'audio/wav', bytes, expires_at: null };
      await arcade.store.decks.addMedium(large, sound(), () => undefined);
      assert.equal((await put({ deck: FIXED })).code, 'over-quota');
      assert.deepEqual((await read()).data.deck, TYPO);
    });

    test('a deck of release 2 is its own first revision, and its media still go with it', async (t) => {
      const { store, services } = await startArcade(t, { location: await releasedLocation(2, engine) });
      const { decks, media } = await releasedDecks();
      assert.ok(decks.length && media.length);
      for (const { id, deck } of decks) {
        assert.deepEqual((await deckAt(services, id, 1)).deck, JSON.parse(deck));
        await store.decks.remove(await store.decks.find(id));
      }
      for (const { medium_id } of media) assert.equal(await store.decks.findMedium(medium_id), undefined);
    });
  });
}

async function releasedDecks() {
  const db = connectToSqlite(sqliteFile((await releasedLocation(2)).dataDir));
  const [decks, media] = await Promise.all(
    ['decks', 'deck_media'].map((table) => db.selectFrom(table).selectAll().execute()),
  );
  await db.destroy();
  return { decks, media };
}
