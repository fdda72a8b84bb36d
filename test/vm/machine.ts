// A Debian with systemd and cloud-init, booted in a container that has no network but its own loopback.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { node24 } from '../support/newest-node.js';
import { scratchFolder } from '../support/scratch.js';

export const HOST = 'arcade.test';
/** On the container's own loopback interface. To Apache, a request to it comes from another machine. */
const ADDRESS = '192.0.2.1';
const CACHE = process.env.VM_CACHE || scratchFolder();

export const shell = (script, cwd?) =>
  execFileSync('bash', ['--norc', '-euc', script], {
    cwd,
    stdio: 'pipe',
    maxBuffer: Infinity,
    encoding: 'utf8',
  });

/** A folder that `fill` fills once. With VM_CACHE set, it is kept for the next run. */
export function cached(name, fill) {
  const [folder, partial] = [`${CACHE}/${name}`, `${CACHE}/partial-${name}`];
  if (existsSync(folder)) return folder;
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(partial, { recursive: true });
  fill(partial);
  renameSync(partial, folder);
  return folder;
}

const service = (command) => `[Unit]
Before=cloud-final.service
[Service]
WorkingDirectory=/srv/stand-in
Environment=PEBBLE_VA_NOSLEEP=1 PEBBLE_WFE_NONCEREJECT=0
ExecStart=${command}
[Install]
WantedBy=multi-user.target
`;

const PEBBLE = {
  listenAddress: '127.0.0.1:14000',
  managementListenAddress: '127.0.0.1:15000',
  certificate: 'cert.pem',
  privateKey: 'key.pem',
  httpPort: 80,
};

/** Stand-ins for nodejs.org, for npm's registry, and for Let's Encrypt, whose own test server is Pebble. */
const FILES = {
  'etc/systemd/system/node-site.service': service(
    'openssl s_server -WWW -quiet -accept 127.0.0.1:8443 -cert cert.pem -key key.pem',
  ),
  'etc/systemd/system/authority.service': service('pebble -config pebble.json'),
  'srv/stand-in/pebble.json': JSON.stringify({ pebble: PEBBLE }),
  'etc/letsencrypt/cli.ini': 'server = https://127.0.0.1:14000/dir\nno-verify-ssl = true\n',
  'etc/hosts': `127.0.0.1 localhost\n${ADDRESS} ${HOST}\n`,
  'root/.curlrc': 'connect-to nodejs.org:443:127.0.0.1:8443\ncacert /srv/trusted.pem\n',
  'root/.npmrc': 'offline=true\naudit=false\nfund=false\nupdate-notifier=false\n',
  // What systemd and the kernel allow on a machine of 1 GiB.
  'etc/systemd/system.conf.d/small.conf': '[Manager]\nDefaultTasksMax=1000\nDefaultLimitNPROC=3500\n',
  // With this list, cloud-init asks no metadata service.
  'etc/cloud/cloud.cfg.d/99-seed.cfg':
    'datasource_list: [NoCloud]\nlocale: false\nnetwork: {config: disabled}\napt: {preserve_sources_list: true}\n',
  'var/lib/cloud/seed/nocloud/meta-data': 'instance-id: arcade\n',
};

function install(root, packages) {
  const script = `apt-get update -qq && apt-get install -qq --no-install-recommends ${packages}`;
  shell(`DEBIAN_FRONTEND=noninteractive chroot ${root} sh -c '${script}'`);
}

/** What a cloud's image has before cloud-init runs, and the files of the stand-ins. */
const baseImage = () =>
  cached('image', (root) => {
    shell(`debootstrap --variant=minbase --include=ca-certificates bookworm ${root}`);
    writeFileSync(`${root}/usr/sbin/policy-rc.d`, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
    install(root, 'systemd-sysv dbus cloud-init iproute2 python3 openssl pebble');
    const name = `node-v24.0.0-linux-${process.arch}`;
    shell(
      `cp -a ${node24()} opt/node; mkdir -p srv/stand-in/dist/latest-v24.x; cd srv/stand-in
      openssl req -x509 -newkey rsa:2048 -nodes -days 3650 -subj /CN=nodejs.org -keyout key.pem -out cert.pem
      cd dist/latest-v24.x; mkdir -p ${name}/bin ${name}/lib/node_modules
      cp -a ${root}/opt/node/lib/node_modules/npm ${name}/lib/node_modules
      ln -s /opt/node/bin/node ${name}/bin/node; ln -s ../lib/node_modules/npm/bin/npm-cli.js ${name}/bin/npm
      XZ_OPT=-0 tar -cJf ${name}.tar.xz ${name}; sha256sum ${name}.tar.xz >SHASUMS256.txt`,
      root,
    );
  });

/** The packages that cloud-init asks for are installed beforehand. */
function imageFor(cloudInit) {
  const packages = /^packages: \[(.*)\]/m.exec(cloudInit)[1].split(', ');
  return cached(`image+${packages.join('+')}`, (root) => {
    shell(`cp -a ${baseImage()}/. ${root}`);
    install(root, packages.join(' '));
    shell('rm usr/sbin/policy-rc.d; : >etc/apt/sources.list', root);
  });
}

/** Boots a new machine until the test ends, and waits for cloud-init. `files` go in /srv. */
export async function boot(test, { cloudInit, npmCache, files }) {
  const root = `${scratchFolder()}/machine`;
  shell(`cp -a ${imageFor(cloudInit)} ${root}; cp -a ${npmCache} ${root}/root/.npm`);
  for (const [path, text] of Object.entries({
    ...FILES,
    'var/lib/cloud/seed/nocloud/user-data': cloudInit,
  })) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    writeFileSync(`${root}/${path}`, text);
  }
  shell(
    `systemctl --root=${root} enable node-site authority; cp srv/stand-in/cert.pem srv/trusted.pem`,
    root,
  );
  for (const [name, file] of Object.entries(files)) shell(`cp ${file} ${root}/srv/${name}`);
  const flags = ['--boot', '--private-network', '--register=no', '--keep-unit', '--console=passive'];
  const container = spawn(
    'systemd-nspawn',
    [...flags, '--machine', basename(dirname(root)).toLowerCase(), '--directory', root],
    { stdio: 'ignore' },
  );
  const exited = once(container, 'exit');
  test.after(() => (container.kill(), exited));

  const attempt = (script) => {
    const [init] = readFileSync(`/proc/${container.pid}/task/${container.pid}/children`, 'utf8').split(' ');
    const env = { HOME: '/root', PATH: '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin' };
    return spawnSync('nsenter', ['--all', '--target', init, 'bash', '-ec', `cd /srv; ${script}`], {
      encoding: 'utf8',
      env,
      maxBuffer: Infinity,
    });
  };
  function run(script) {
    const { status, stdout, stderr } = attempt(script);
    assert.equal(status, 0, `${script}\n${stdout}${stderr}`);
    return stdout.trim();
  }
  do {
    await setTimeout(1000);
    assert.equal(container.exitCode, null, 'The container stopped.');
  } while (attempt('test -e /run/cloud-init/status.json').status !== 0);
  run('cloud-init status --wait --long || { tail -n 40 /var/log/cloud-init-output.log; exit 1; }');
  run(`ip address add ${ADDRESS}/32 dev lo
    curl -fsS --insecure https://127.0.0.1:15000/roots/0 >>trusted.pem`);
  return { root, run, attempt };
}
