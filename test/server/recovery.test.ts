// Getting in: with a recovery code, by invitation, and after a moderator's rename.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DAY, INVITE_DAYS } from '../../server/limits.js';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { PASSWORD } from '../support/media.js';
import { accountAt } from '../support/rooms.js';
import { CLI, environmentFor, runCommand, spawnServer } from '../support/server-process.js';

const NEW_PASSWORD = 'green ladder teapot';
const send = (client, path, form) => client.post(path, { form, headers: { accept: 'application/json' } });

test('--lan listens on every interface, and says where others can find it', async (t) => {
  const location = await emptyLocation();
  const server = await spawnServer(environmentFor(location), [process.execPath, CLI, '--lan']);
  t.after(() => server.stop('SIGKILL'));
  assert.match(
    server.output(),
    /Others on this network can open http:\/\/(?!127\.)[\d.]+:\d+|is on no network/,
  );
  assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
  // On Linux all of 127.0.0.0/8 is this machine, and only a server on every interface answers there.
  if (process.platform === 'linux')
    assert.equal((await fetch(`${server.url.replace('.1:', '.2:')}/healthz`)).status, 200);
});

for (const [engine, options] of engines()) {
  describe(`getting in on ${engine}`, options, () => {
    test('a recovery code opens the account once, however it is typed and whatever others have guessed', async (t) => {
      const arcade = await startArcade(t, { engine });
      const laptop = arcade.guest();
      const { recoveryCode } = (
        await send(laptop, '/registration.php', { username: 'Ada', password: PASSWORD })
      ).data;
      assert.match(recoveryCode, /^(\w{4}-){4}\w{4}$/);
      const recover = (code, password = NEW_PASSWORD, client = arcade.guest()) =>
        send(client, '/recover/', { username: 'ada', code, password });
      for (let guess = 0; guess < 11; guess++) {
        await arcade.guest().logIn('Ada', 'wrong');
        assert.equal((await recover(guess ? '0'.repeat(20) : '')).code, 'wrong-recovery-code');
      }
      assert.equal((await recover(recoveryCode, 'short')).code, 'invalid-password');

      const typed = ` ${recoveryCode.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')}`;
      const phones = [arcade.guest(), arcade.guest()];
      const replies = await Promise.all(phones.map((phone) => recover(typed, NEW_PASSWORD, phone)));
      assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 401]);
      const first = replies.findIndex(({ status }) => status === 200);
      assert.deepEqual(
        [(await phones[first].get('/api/me')).status, (await laptop.get('/api/me')).status],
        [200, 401],
      );
      assert.equal((await arcade.guest().logIn('Ada', NEW_PASSWORD)).status, 200);
      assert.equal((await recover(replies[first].data.recoveryCode, PASSWORD)).status, 200);
    });

    test('a new password ends the code, and a new code takes the password', async (t) => {
      const arcade = await startArcade(t, { engine });
      const ada = await accountAt(arcade.url, 'Ada');
      const replace = (password) => ada.post('/api/me/recovery-code', { json: { password } });
      const recover = (code) =>
        send(arcade.guest(), '/recover/', { username: 'Ada', code, password: PASSWORD });
      assert.equal((await replace('wrong')).code, 'wrong-password');
      const old = (await replace(PASSWORD)).data.recoveryCode;
      await ada.request('PUT', '/api/me/password', { json: { current: PASSWORD, password: NEW_PASSWORD } });
      assert.deepEqual(
        [(await recover(old)).status, (await ada.get('/api/me')).data.hasRecoveryCode],
        [401, false],
      );
      assert.equal((await recover((await replace(NEW_PASSWORD)).data.recoveryCode)).status, 200);
    });

    test('closed, an invite lets one person register, and players, guests and rooms go on', async (t) => {
      const open = await startArcade(t, { engine });
      const ada = (await accountAt(open.url, 'Ada')).copy();
      const arcade = await startArcade(t, { location: open.location, registration: 'closed' });
      const register = async (username, invite = '') =>
        (await send(arcade.guest(), '/registration.php', { username, invite })).code;
      async function newInvite() {
        const { stdout } = await runCommand(arcade.location, ['invite'], {
          PUBLIC_URL: 'https://arcade.example/',
        });
        return /^https:\/\/arcade\.example\/registration\.php\?invite=([\w-]{22})\n$/.exec(stdout)[1];
      }
      const [invite, late] = [await newInvite(), await newInvite()];
      assert.deepEqual(
        [await register('Bo'), await register('Bo', 'made up'), await register('Ada', invite)],
        ['registration-closed', 'registration-closed', 'name-taken'],
      );
      assert.deepEqual((await Promise.all(['Bo', 'Cy'].map((name) => register(name, invite)))).sort(), [
        'registration-closed',
        undefined,
      ]);

      assert.equal(
        (await send(ada.copy(arcade.url), '/registration.php', { username: 'Ada L' })).status,
        200,
      );
      const teacher = arcade.guest();
      await teacher.logIn('Ada L', PASSWORD);
      const { code } = (await teacher.post('/api/rooms', { json: { title: 'A', game: 'pairs' } })).data;
      assert.ok(
        (await arcade.guest().post(`/api/rooms/${code}/members`, { json: { name: 'Di' } })).data.token,
      );
      assert.ok((await arcade.guest().startRound()).seed);
      arcade.advance((INVITE_DAYS + 1) * DAY);
      assert.equal(await register('Di', late), 'registration-closed');
    });

    test('a renamed player is told, logs in by the old name, and is queued again for taking it back', async (t) => {
      const arcade = await startArcade(t, { engine });
      const [moderator, rude, reporter] = [
        await arcade.player('Mo'),
        await accountAt(arcade.url, 'Smelly'),
        await arcade.player('Bo'),
      ];
      await arcade.store.players.setModerator(1, 1);
      await reporter.post('/api/reports', { json: { gameId: (await rude.playPairs()).data.id } });
      const rename = async () =>
        (await moderator.post('/api/moderation/actions', { json: { action: 'rename', ids: [2] } })).data;
      const undo = async ({ id }) =>
        (await moderator.post(`/api/moderation/log/${id}/undo`)).data.undone.failures;
      const queue = async () =>
        (await moderator.get('/api/moderation/cases?list=names')).data.cases.map(
          ({ name, reports }) => `${name} ${reports}`,
        );
      const notice = async () => (await rude.get('/api/session')).data.renamedFrom;

      assert.equal(await undo(await rename()), undefined);
      assert.equal(await notice(), undefined);
      const first = await rename();
      assert.deepEqual([await notice(), await queue()], ['Smelly', []]);
      assert.doesNotMatch((await arcade.guest().logIn('smelly', PASSWORD)).data.name, /\p{L}/u);
      await rude.request('DELETE', '/api/me/rename-notice');
      assert.equal(await notice(), undefined);

      await rude.register('Smelly');
      assert.deepEqual(await queue(), ['Smelly 1']);
      const second = await rename();
      await arcade.player('Smelly', { password: NEW_PASSWORD });
      assert.deepEqual(await queue(), ['Smelly 0']);
      assert.equal((await arcade.guest().logIn('Smelly', NEW_PASSWORD)).data.name, 'Smelly');
      assert.match((await arcade.guest().logIn('Smelly', PASSWORD)).data.name, /^\d/);
      assert.deepEqual(await undo(second), [{ name: 'Smelly', cause: 'name-taken' }]);
      assert.deepEqual(await undo(first), [{ name: 'Smelly', cause: 'changed-since' }]);
    });
  });
}
