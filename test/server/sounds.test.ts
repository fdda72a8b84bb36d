import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { blankTags } from '../../server/media/blank-tags.js';
import { readMedium } from '../../server/media/medium.js';
import { cleanSound } from '../../server/media/sounds.js';
import { openDatabase } from '../../server/store/open.js';
import { engines, startArcade } from '../support/arcade.js';
import { bytesAt, upload } from '../support/media.js';
import { readFixture, releasedLocation } from '../support/releases.js';
import { METADATA, soundFile, TAGGED_SOUNDS } from '../support/sounds.js';

const TYPES = { mp3: 'mpeg', m4a: 'mp4', opus: 'ogg', 'vorbis.webm': 'ogg' };

for (const [name, file] of Object.entries(TAGGED_SOUNDS)) {
  test(`${name} loses its metadata, and is then stored as it is`, async () => {
    const extension = name.split('.').at(-1);
    const medium = await readMedium(file);
    assert.equal(medium.type, `audio/${TYPES[name] ?? TYPES[extension] ?? extension}`);
    assert.match(file.toString('latin1'), METADATA);
    assert.doesNotMatch(medium.content.toString('latin1'), METADATA);
    assert.deepEqual(await readMedium(medium.content), medium);
  });
}

test('an M4A does not say when it was recorded or stored', async () => {
  const { content } = await readMedium(soundFile('brand-3gp4.m4a'));
  for (const box of ['mvhd', 'tkhd', 'mdhd'])
    assert.equal(content.readBigUInt64BE(content.indexOf(box) + 8), 0n);
});

test('what cannot be stored whole and clean is refused by its cause', async () => {
  for (const [file, cause] of [
    [Buffer.from('ID3'), 'format'],
    [soundFile('refused-video.webm'), 'video'],
    [soundFile('refused-alac.m4a'), 'sound'],
    [soundFile('memo.m4a').subarray(0, 600), 'sound'],
    [Buffer.concat([soundFile('memo.opus'), soundFile('memo.opus')]), 'sound'],
  ])
    await assert.rejects(readMedium(file), { phrases: [`unsupported-media:${cause}`] });
});

test('an index of more packets than memory holds is refused, and the next sound is read', async () => {
  const huge = Buffer.concat([soundFile('memo.m4a'), Buffer.alloc(2_000_000)]);
  huge.writeUInt32BE(1, huge.indexOf('stsz') + 8);
  for (const [box, count] of Object.entries({ stsz: 12, stts: 12, stsc: 16 }))
    huge.writeUInt32BE(2 ** 31 - 1, huge.indexOf(box) + count);
  await assert.rejects(readMedium(huge), { phrases: ['unsupported-media:sound'] });
  assert.equal((await readMedium(soundFile('memo.wav'))).type, 'audio/wav');
});

test('a sender with many sounds waiting holds nobody else up', async () => {
  let done = 0;
  const flood = Array.from({ length: 10 }, () => cleanSound(soundFile('memo.wav'), 'Max').then(() => done++));
  await cleanSound(soundFile('memo.wav'), 'Ada');
  assert.equal(done, 1);
  await Promise.all(flood);
});

test('an M4A or a WAV that cannot be copied has its tags blanked, and nothing else', async () => {
  for (const name of ['refused-alac.m4a', 'memo.m4a', 'memo.wav']) {
    const [file, blanked] = [soundFile(name), blankTags(soundFile(name))];
    assert.match(file.toString('latin1'), /Secretville/);
    assert.doesNotMatch(blanked.toString('latin1'), /Secretville/);
    assert.equal(blanked.length, file.length);
    assert.deepEqual(await cleanSound(blanked), await cleanSound(file));
  }
});

test('a damaged sound is stored or refused, and nothing else', async () => {
  const sounds = fc.constantFrom(...Object.values(TAGGED_SOUNDS));
  const damage = fc.asyncProperty(sounds, fc.nat(), fc.nat(255), async (file, at, byte) => {
    const damaged = Buffer.from(file);
    damaged[at % file.length] = byte;
    await readMedium(damaged).catch((error) => assert.equal(error.code, 'unsupported-media'));
  });
  await fc.assert(damage, { seed: 1, numRuns: 200 });
});

for (const [engine, options] of engines()) {
  describe(`release 2’s sounds on ${engine}`, options, () => {
    const stored = readFixture(2, 'server.json');

    test('they lose their tags under the same ids, and one that cannot be read is kept', async (t) => {
      const location = await releasedLocation(2, engine);
      const arcade = await startArcade(t, { location, started: stored.now });
      const served = (name) => bytesAt(arcade.url + stored.media[name]);
      for (const name of Object.keys(stored.media).filter((each) => each.startsWith('memo')))
        assert.deepEqual(await served(name), (await readMedium(soundFile(name))).content, name);
      assert.deepEqual(await served('retitled.mp3'), await served('memo.mp3'));
      assert.deepEqual(await served('cut-short.m4a'), blankTags(soundFile('memo.m4a').subarray(0, 600)));

      const db = await openDatabase(location);
      t.after(() => db.destroy());
      const rows = await db
        .selectFrom('media')
        .innerJoin('media_contents', 'medium_id', 'id')
        .selectAll()
        .execute();
      for (const { bytes, digest, content } of rows)
        assert.deepEqual(
          [bytes, digest.split('.')[0]],
          [content.length, hash('sha256', content, 'base64url')],
        );

      const teacher = arcade.guest();
      await teacher.logIn('Teacher', stored.password);
      assert.equal((await upload(teacher, soundFile('memo.ogg'))).data.url, stored.media['memo.ogg']);
      if (engine === 'SQLite')
        for (const file of readdirSync(location.dataDir))
          assert.ok(!readFileSync(`${location.dataDir}/${file}`).includes('Secretville'), file);
    });
  });
}
