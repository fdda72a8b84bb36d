// A Debian with systemd and cloud-init, booted in a container that has no network but its own loopback.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { scratchFolder } from '../support/scratch.js';

const shell = (script, cwd) =>
  execFileSync('bash', ['-euc', script], { cwd, stdio: 'pipe', maxBuffer: Infinity });
const packagesOf = (cloudInit) => /^packages: \[(.*)\]/m.exec(cloudInit)[1].replaceAll(',', '');

/** What a cloud's image has before cloud-init runs. */
export function makeImage() {
  const root = `${scratchFolder()}/image`;
  shell(`debootstrap --variant=minbase --include=ca-certificates bookworm ${root}`);
  writeFileSync(`${root}/usr/sbin/policy-rc.d`, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
  install(root, 'systemd-sysv dbus cloud-init python3 openssl');
  return root;
}

function install(root, packages) {
  const script = `apt-get update -qq && apt-get install -qq --no-install-recommends ${packages}`;
  shell(`DEBIAN_FRONTEND=noninteractive chroot ${root} sh -c '${script}'`);
}

const NODE_SITE = `[Unit]
Before=cloud-final.service
[Service]
WorkingDirectory=/srv/stand-in
ExecStart=/usr/bin/openssl s_server -WWW -quiet -accept 127.0.0.1:8443 -cert cert.pem -key key.pem
[Install]
WantedBy=multi-user.target
`;

/** In place of the downloads: packages installed beforehand, a local nodejs.org, and a full npm cache. */
function addStandIns(root, { cloudInit, node, npmCache }) {
  install(root, packagesOf(cloudInit));
  const name = `node-v24.0.0-linux-${process.arch}`;
  shell(
    `rm usr/sbin/policy-rc.d; : >etc/apt/sources.list
    cp -a ${node} opt/node; cp -a ${npmCache} root/.npm
    mkdir -p srv/stand-in/dist/latest-v24.x; cd srv/stand-in
    openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=nodejs.org -keyout key.pem -out cert.pem
    cd dist/latest-v24.x; mkdir -p ${name}/bin ${name}/lib/node_modules
    cp -a ${node}/lib/node_modules/npm ${name}/lib/node_modules
    ln -s /opt/node/bin/node ${name}/bin/node; ln -s ../lib/node_modules/npm/bin/npm-cli.js ${name}/bin/npm
    XZ_OPT=-0 tar -cJf ${name}.tar.xz ${name}; sha256sum ${name}.tar.xz >SHASUMS256.txt`,
    root,
  );
  const files = {
    'etc/systemd/system/node-site.service': NODE_SITE,
    'root/.curlrc': 'connect-to nodejs.org:443:127.0.0.1:8443\ncacert /srv/stand-in/cert.pem\n',
    'root/.npmrc': 'offline=true\naudit=false\nfund=false\nupdate-notifier=false\n',
    // With this list, cloud-init asks no metadata service.
    'etc/cloud/cloud.cfg.d/99-seed.cfg':
      'datasource_list: [NoCloud]\nlocale: false\nnetwork: {config: disabled}\napt: {preserve_sources_list: true}\n',
    'var/lib/cloud/seed/nocloud/meta-data': 'instance-id: arcade\n',
    'var/lib/cloud/seed/nocloud/user-data': cloudInit,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    writeFileSync(`${root}/${path}`, text);
  }
  shell(`systemctl --root=${root} enable node-site`);
}

/** Boots a copy of the image until the test ends, and waits for cloud-init. */
export async function boot(test, image, { files, ...standIns }) {
  const root = `${scratchFolder()}/machine`;
  shell(`cp -a ${image} ${root}`);
  addStandIns(root, standIns);
  for (const [name, file] of Object.entries(files)) shell(`cp ${file} ${root}/srv/${name}`);
  const flags = ['--boot', '--private-network', '--register=no', '--keep-unit', '--console=passive'];
  const container = spawn(
    'systemd-nspawn',
    [...flags, '--machine', basename(dirname(root)).toLowerCase(), '--directory', root],
    {
      stdio: 'ignore',
    },
  );
  const exited = once(container, 'exit');
  test.after(() => (container.kill(), exited));

  const attempt = (script) => {
    const [init] = readFileSync(`/proc/${container.pid}/task/${container.pid}/children`, 'utf8').split(' ');
    const env = { HOME: '/root', PATH: '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin' };
    return spawnSync('nsenter', ['--all', '--target', init, 'bash', '-ec', `cd /srv; ${script}`], {
      encoding: 'utf8',
      env,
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
  return { root, run, attempt };
}
