import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { HOST_NAME } from '../support/browsers.js';
import { findProgram, isRoot } from '../support/programs.js';
import { freePort, scratchFolder } from '../support/scratch.js';

const MODULES = '/usr/lib/apache2/modules';
export const apache = existsSync(MODULES) && findProgram('apache2');

/** Debian's Apache on loopback, with the shipped site file after any `earlier` lines. Gives its two ports. */
export async function startApache(t, serverUrl, withCertificate, ...earlier) {
  const folder = scratchFolder();
  const [http, https] = [await freePort(), await freePort()];
  chmodSync(folder, 0o755);
  if (withCertificate) {
    const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${HOST_NAME} -keyout privkey.pem -out fullchain.pem`;
    execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  }
  const modules = [
    'mpm_event',
    'authz_core',
    'alias',
    'cache',
    'cache_socache',
    'socache_shmcb',
    'dir',
    'mime',
    'headers',
    'proxy',
    'proxy_http',
    'ssl',
  ];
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
    ...[
      `ServerName ${HOST_NAME}`,
      'PidFile pid',
      'ErrorLog errors',
      'TypesConfig /dev/null',
      'AddType text/html .html',
      'AddType text/javascript .js',
      `DefaultRuntimeDir ${folder}`,
    ],
    ...earlier,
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
