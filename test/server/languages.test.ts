import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../site/build/languages.js';
import { startArcade } from '../support/arcade.js';
import { accountAt } from '../support/rooms.js';

const JSON_ONLY = { accept: 'application/json' };

test('an address picks its language, and the browser’s own changes nothing', async (t) => {
  const guest = (await startArcade(t)).guest();
  for (const [path, status, lang, location = null] of [
    ['/pairs.php', 200, 'en'],
    ['/fr/pairs.php', 200, 'fr'],
    ['/fr', 200, 'fr'],
    ['/fr/?a=b', 200, 'fr'],
    ['/fr/elements/', 200, 'en'],
    ['/fr/login?a=b', 302, undefined, '/fr/login/?a=b'],
    ['/fr/nowhere', 404, 'fr'],
    ['/fr/fr/pairs.php', 404, 'fr'],
    ['/fr//example.org', 404, 'fr'],
    ['/xx/pairs.php', 404, 'en'],
    ['/french/pairs.php', 404, 'en'],
  ]) {
    const reply = await guest.get(path, { headers: { 'accept-language': 'fr' } });
    assert.deepEqual(
      [path, reply.status, /<html lang="(\w+)"/.exec(reply.text)?.[1], reply.headers.get('location')],
      [path, status, lang, location],
    );
    assert.doesNotMatch(reply.text, /@@|example\.org/);
  }
});

test('a page names its other languages, with its query', async (t) => {
  const guest = (await startArcade(t, { publicUrl: 'https://arcade.example/' })).guest();
  for (const board of ['simon', 'crash']) {
    const { text } = await guest.get(`/fr/leaderboard.php?board=${board}&a=b`);
    const address = `/leaderboard.php?board=${board}&#38;a=b`;
    assert.ok(text.includes(`<link rel="alternate" hreflang="en" href="https://arcade.example${address}">`));
    assert.ok(text.includes(`hreflang="fr" href="/fr${address}" aria-current="true">Français`));
  }
  assert.doesNotMatch((await guest.get('/elements/')).text, /rel="alternate"/);
});

test('a refusal is worded in the language of its address, with its figures', async (t) => {
  const limits = { registrationsByAddress: { count: 4, windowMs: 600_000 } };
  const guest = (await startArcade(t, { limits })).guest();
  for (const [form, code, message] of [
    [{ username: '<a>' }, 'invalid-name', 'Un pseudo ne peut pas contenir < > – choisissez-en un autre.'],
    [
      { username: 'Ada', password: 'x' },
      'invalid-password',
      'Un mot de passe doit compter de 8 à 128 caractères.',
    ],
    [
      { username: 'Ada', avatar: 'x' },
      'invalid-avatar',
      'Cet avatar n’est pas des nôtres. Choisissez-en un autre.',
    ],
    [{ username: '' }, 'invalid-name', 'Veuillez saisir un pseudo.'],
    [
      { username: 'Ada' },
      'too-many-requests',
      'Trop d’inscriptions depuis ce réseau. La limite est de 4 en 10 minutes. Réessayez dans 10 minutes.',
    ],
  ]) {
    const { data } = await guest.post('/fr/registration.php', { form, headers: JSON_ONLY });
    assert.deepEqual(data.error, { code, message });
  }
  assert.equal((await guest.get('/fr/api/nowhere')).data.error.message, 'Il n’y a rien à cette adresse.');
  assert.equal((await guest.get('/api/nowhere')).data.error.message, 'There is nothing at this address.');
});

test('a refusal that a player meets is as exact in every language', async (t) => {
  const arcade = await startArcade(t);
  const ada = await accountAt(arcade.url);
  const requests = [
    ['GET', '/api/nowhere'],
    ['GET', '/api/games/999'],
    ['GET', '/api/media/gone'],
    ['GET', '/api/leaderboard?board=chess'],
    ['GET', '/api/leaderboard?board=pairs-level-1&period=day'],
    ['POST', '/api/rounds', { game: 'chess', rules: 1 }],
    ['POST', '/api/rounds', { game: 'pairs', rules: 99 }],
    ['POST', '/api/decks', { deck: ['a'] }],
    ['POST', '/api/decks', { deck: ['a', 'a'] }],
    ['POST', '/api/decks', { deck: ['a', 'b', 'a'] }],
  ];
  const said = new Set();
  for (const { prefix } of LANGUAGES)
    for (const [method, path, json] of requests)
      said.add((await ada.request(method, prefix + path, { json })).data.error.message);
  assert.equal(said.size, LANGUAGES.length * requests.length);
});
