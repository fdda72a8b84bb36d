import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { TEA_ROOM } from '../support/brands.js';
import { PASSWORD } from '../support/media.js';

const TO_KEEP = { headers: { 'pairs-shell': 'either' } };

const copyIn = ({ jar, url }) => jar.getCookiesSync(url).find(({ key }) => key === 'pairs-offline');

test('a page for the service worker is the same for everyone, and leaves a recovery code for its player', async (t) => {
  const arcade = await startArcade(t);
  const ada = await arcade.player('Adelaide', { password: PASSWORD });
  for (const path of ['/index.php', '/pairs.php', '/fr/games/crash/']) {
    const [hers, guests] = [await ada.get(path, TO_KEEP), await arcade.guest().get(path, TO_KEEP)];
    assert.match(hers.text, / data-either/);
    assert.equal(hers.text, guests.text);
    assert.equal(hers.headers.get('cache-control'), 'no-store');
  }
  assert.match((await ada.get('/index.php')).text, /<recovery-code [^>]*code="[^"]/);
});

test('the readable copy of the profile is only for a browser that keeps pages, and follows every change', async (t) => {
  const ada = await (await startArcade(t)).player('Ada', { password: PASSWORD });
  await ada.get('/pairs.php');
  assert.equal(copyIn(ada), undefined);
  await ada.get('/pairs.php', TO_KEEP);
  assert.equal(copyIn(ada).httpOnly, false);
  assert.match(copyIn(ada).value, /^1\|Ada\|/);
  for (const [change, value] of [
    [() => ada.register('Bea'), /^1\|Bea\|/],
    [() => ada.post('/logout/'), /^guest$/],
    [() => ada.logIn('Bea', PASSWORD), /^1\|Bea\|/],
    [() => ada.request('DELETE', '/api/me'), /^guest$/],
  ]) {
    await change();
    assert.match(copyIn(ada).value, value);
  }
});

test('the worker is the same on two servers, and differs with a setting that its pages show', async (t) => {
  const workerWith = (options?) =>
    startArcade(t, options).then(({ guest }) => guest().get('/service-worker.js'));
  const { text, headers } = await workerWith();
  assert.equal(headers.get('cache-control'), 'no-cache');
  assert.equal(headers.get('content-security-policy'), "default-src 'none'; connect-src 'self'");
  assert.equal((await workerWith()).text, text);
  for (const options of [{ brand: TEA_ROOM }, { registration: 'closed' }])
    assert.notEqual((await workerWith(options)).text, text);
});
