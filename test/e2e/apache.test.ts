import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { startArcade } from '../support/arcade.js';
import { findProgram, isRoot, skipWithout } from '../support/programs.js';
import { freePort, scratchFolder } from '../support/scratch.js';
import { clearLevels, shownScore } from './pairs-player.js';
import { button, HOST_NAME, leaderboardRow, link, openPage, register } from './support.js';

const MODULES = '/usr/lib/apache2/modules';
const apache = existsSync(MODULES) && findProgram('apache2');

/** Debian's Apache on loopback, with the shipped site file. Gives its two ports. */
async function startApache(t, serverUrl, withCertificate) {
  const folder = scratchFolder();
  const [http, https] = [await freePort(), await freePort()];
  chmodSync(folder, 0o755);
  if (withCertificate) {
    const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${HOST_NAME} -keyout privkey.pem -out fullchain.pem`;
    execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  }
  const modules = ['mpm_event', 'authz_core', 'alias', 'headers', 'proxy', 'proxy_http', 'ssl'];
  const settings = {
    HOST: HOST_NAME,
    HTTP_PORT: http,
    HTTPS_PORT: https,
    SERVER: serverUrl,
    CERTIFICATES: folder,
  };
  const lines = [
    ...modules.map((name) => `LoadModule ${name}_module ${MODULES}/mod_${name}.so`),
    ...Object.entries(settings).map(([name, value]) => `Define PAIRS_${name} ${value}`),
    ...(isRoot ? ['User www-data', 'Group www-data'] : []),
    ...[http, https].map((port) => `Listen 127.0.0.1:${port}`),
    ...[`ServerName ${HOST_NAME}`, 'PidFile pid', 'ErrorLog errors', `DefaultRuntimeDir ${folder}`],
    `Include ${resolve('server/deploy/pairs-arcade.conf')}`,
  ];
  writeFileSync(`${folder}/httpd.conf`, lines.join('\n'));
  // In a group of its own, because Apache signals its whole group when it stops.
  const child = spawn(apache, ['-d', folder, '-f', 'httpd.conf', '-D', 'FOREGROUND'], {
    stdio: 'inherit',
    detached: true,
  });
  const exited = once(child, 'exit');
  t.after(() => (child.kill(), exited));
  while (!(await fetch(`http://127.0.0.1:${http}/healthz`, { redirect: 'manual' }).catch(() => undefined))) {
    assert.equal(child.exitCode, null, 'Apache stopped');
    await nextTurn();
  }
  return { http, https };
}

for (const scheme of ['http', 'https']) {
  test(
    `the main job through Apache over ${scheme}, with forged X-Forwarded headers`,
    { skip: skipWithout(apache, 'Apache') },
    async (t) => {
      const isSecure = scheme === 'https';
      const arcade = await startArcade(t, { realTime: true, trustProxy: 1 });
      const ports = await startApache(t, arcade.url, isSecure);
      const plainUrl = `http://${HOST_NAME}:${ports.http}`;
      const page = await openPage(t, `${scheme}://${HOST_NAME}:${ports[scheme]}`, {
        otherOrigins: [plainUrl],
        ignoreHTTPSErrors: true,
        reducedMotion: 'reduce',
        extraHTTPHeaders: {
          'X-Forwarded-For': '127.0.0.9',
          'X-Forwarded-Host': 'other.test',
          'X-Forwarded-Proto': isSecure ? 'http' : 'https',
        },
      });
      await page.goto(plainUrl);
      assert.equal(await page.evaluate(() => window.isSecureContext), isSecure);
      await register(page, 'Ada');
      await link(page, 'Click here to play').click();
      await clearLevels(page, 6);
      const score = await shownScore(page);
      await button(page, 'Challenge a friend').click();
      await page.getByText('The link is copied.').waitFor();
      await button(page, 'Close').click();
      await button(page, 'Submit').click();
      assert.equal((await leaderboardRow(page, 'Ada')).at(-2), score);

      assert.deepEqual(
        (await page.context().cookies()).map(({ name, secure }) => [name.startsWith('__Host-'), secure]),
        Array(4).fill([isSecure, isSecure]),
      );
      assert.deepEqual(new Set(arcade.logs.map(({ ip }) => ip)), new Set(['127.0.0.1']));
    },
  );
}
