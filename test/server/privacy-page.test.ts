import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LIMITS, MEGABYTE, MINUTE } from '../../server/limits.js';
import { LANGUAGES } from '../../site/build/languages.js';
import { startArcade } from '../support/arcade.js';

const STRICT = {
  registration: 'closed',
  makers: 'moderators',
  mail: { smtpUrl: 'smtp://user:secret@mail.example', to: 'head@school.example' },
  matchUpSprites: 'https://sprites.example/{id}.png',
  backupDays: 14,
  limits: {
    storageBytes: 2500 * MEGABYTE,
    guessesByAddress: { ...LIMITS.guessesByAddress, windowMs: 40 * MINUTE },
  },
};

/** What the page says by default, and what it says instead with the settings above. */
const SENTENCES = [
  ['Anyone can register', 'Only people with an invitation'],
  ['Any player with a password can make rooms', 'Only moderators can make rooms'],
  ['Only whoever runs the arcade can read it', 'also sent by email'],
  ['load nothing from any other site', 'another site, sprites.example,'],
  ['decides whether there are backups', 'Backups are kept for 14 days'],
  ['up to 1,000 MB', 'up to 2,500 MB'],
  ['for about 15 minutes', 'for about 40 minutes'],
];

const articleOf = async (arcade, prefix = '') =>
  /<article[^]*<\/article>/.exec((await arcade.guest().get(`${prefix}/privacy/`)).text)[0];

test('the privacy page follows the settings, with the store closed, and gives none of their secrets', async (t) => {
  const arcades = [await startArcade(t), await startArcade(t, STRICT)];
  for (const [index, arcade] of arcades.entries()) {
    await arcade.store.close();
    const page = await articleOf(arcade);
    const said = SENTENCES.flat().filter((sentence) => page.includes(sentence));
    assert.deepEqual(
      said,
      SENTENCES.map((pair) => pair[index]),
    );
    assert.doesNotMatch(page, /secret|mail\.example|school\.example/);
  }
  assert.match(await articleOf(await startArcade(t, { makers: 'off' })), /Nobody can make new rooms/);
});

test('it gives each lifetime, and is whole in every language', async (t) => {
  const arcade = await startArcade(t, STRICT);
  assert.match(
    await articleOf(arcade),
    /stay away for 400 days[^]*nobody uses for 180 days[^]*kept for 1 day at most[^]*entry is kept for 365 days[^]*up to 400 days after[^]*for 60 minutes at most/,
  );
  for (const { prefix } of LANGUAGES.slice(1)) {
    const page = await articleOf(arcade, prefix);
    assert.doesNotMatch(page, /<li><\/li>|[{}]|@@| the | days/, prefix);
    assert.match(page, new RegExp(`sprites\\.example[^]*href="${prefix}/profile/"`));
  }
});
