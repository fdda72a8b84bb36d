// Runs the cloud-init file and the package's scripts as docs/azure.md does. It needs root, debootstrap and systemd-nspawn.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { scratchFolder } from '../support/scratch.js';
import { boot, cached, HOST, shell } from './machine.js';

const RELEASES = { 1: '58ad486', 2: '02fe339' };
const CLOUD_INIT = 'server/deploy/cloud-init.yaml';
const npmCache = cached('npm', () => {});

/** Packs a checkout as `arcade.tgz` in a folder, and fetches all that installing it will need. */
function pack(checkout, folder) {
  shell(`npm pack --silent --pack-destination ${folder}; mv ${folder}/*.tgz ${folder}/arcade.tgz`, checkout);
  shell(
    `npm install --silent --prefix . --ignore-scripts --cache ${npmCache} ${folder}/arcade.tgz`,
    scratchFolder(),
  );
  return `${folder}/arcade.tgz`;
}

const released = (release) =>
  cached(`release-${release}`, (folder) => {
    const checkout = scratchFolder();
    shell(`git archive ${RELEASES[release]} | tar -x -C ${checkout}`);
    shell(`npm ci --silent --ignore-scripts; cp ${CLOUD_INIT} ${folder}`, checkout);
    pack(checkout, folder);
  });

const FILES = {
  'arcade.tgz': pack('.', scratchFolder()),
  'release-1.sqlite': 'test/fixtures/release-1/arcade.sqlite',
  'memo.mp3': 'test/fixtures/sounds/memo.mp3',
};

/** A machine made as today's guide says, or as an earlier release's did. That release is in `released.tgz`. */
async function machineFor(t, release?) {
  const folder = release && released(release);
  const machine = await boot(t, {
    cloudInit: readFileSync(release ? `${folder}/cloud-init.yaml` : CLOUD_INIT, 'utf8'),
    npmCache,
    files: { ...FILES, ...(release && { 'released.tgz': `${folder}/arcade.tgz` }) },
  });
  /** One browser, which checks the certificate. */
  const curl = (path, flags = '') =>
    machine.run(`curl -fsS --retry 60 --retry-delay 1 -b jar -c jar ${flags} 'https://${HOST}${path}'`);
  const post = (path, json, flags = '') =>
    JSON.parse(curl(path, `--json '${JSON.stringify(json)}' ${flags}`));
  return { ...machine, curl, post, get: (path, flags?) => JSON.parse(curl(path, flags)) };
}

const GUIDE = readFileSync('docs/azure.md', 'utf8');
const INSTALL = `install-arcade arcade.tgz ${HOST}`;
/** For a machine whose `install-arcade` is an earlier release's. */
const UPGRADE = /"(tar .*install-arcade.*)"/.exec(GUIDE)[1].replace('sudo ', '').replace('$ARCADE', HOST);
/** An earlier release's installer does not raise Apache's limit. */
const MORE_TASKS = 'systemctl set-property --runtime apache2 TasksMax=4200';
const DATA = '/var/lib/pairs-arcade';
const ACCOUNT = `--data username=Teacher --data-urlencode 'password=a quiet purple heron'`;

const restore = (file) => `systemctl stop pairs-arcade; arcade restore ${file}; systemctl start pairs-arcade`;
const backups = ({ run }, kind) =>
  run(`cd ${DATA}; ls backups/${kind}-* || true`).split('\n').filter(Boolean);

/** A teacher stores a deck with a sound, and a pupil joins its room. */
function makeClass({ curl, post }) {
  curl('/registration.php', ACCOUNT);
  const { url } = JSON.parse(curl('/api/media', '--data-binary @memo.mp3'));
  const deck = [[{ audio: url, description: 'A hum' }, 'hum'], 'cat'];
  const { id } = post('/api/decks', { title: 'Sounds', deck });
  const { code } = post('/api/rooms', { title: 'Class 4', game: 'pairs', deck: id });
  const { token } = post(`/api/rooms/${code}/members`, { name: 'Ada' });
  return { url, deck, id, code, token };
}

function expectClass({ curl, get }, { url, deck, id, code, token }) {
  assert.equal(get('/api/me').name, 'Teacher');
  assert.deepEqual(get(`/api/decks/${id}`).deck, deck);
  assert.equal(get(`/api/rooms/${code}/me`, `--oauth2-bearer ${token}`).me.name, 'Ada');
  assert.match(curl(url), /^(?!.*Secretville).{1000}/s);
}

/** What every machine has once today's installer has run. */
function expectSetUp({ run, curl }) {
  assert.match(curl('/healthz', '--include'), /^strict-transport-security: max-age=31536000\r$/im);
  const overHttp = run(`curl -sS --include ${ACCOUNT} http://${HOST}/login/`);
  assert.match(overHttp, /^HTTP\/1.1 301 .*^Location: https:/ms);
  assert.doesNotMatch(overHttp, /cookie/i);
  assert.deepEqual(run('grep -v ^# /etc/pairs-arcade.env | sort').split('\n'), [
    'BACKUP_DAYS=14',
    `PUBLIC_URL=https://${HOST}`,
  ]);
  for (const timer of ['pairs-arcade-backup', 'install-node', 'certbot', 'apt-daily-upgrade'])
    run(`systemctl is-active ${timer}.timer; systemctl is-enabled ${timer}.timer`);
  assert.match(run('apt-config dump'), /Unattended-Upgrade "1".*Automatic-Reboot "true"/s);
  assert.match(run('systemd-analyze cat-config systemd/journald.conf'), /^MaxRetentionSec=13day$/m);
  run('grep -q install.sh /usr/local/sbin/install-arcade');
}

test('a new machine of 1 GiB, which has no compiler', async (t) => {
  const machine = await machineFor(t);
  const { root, run, attempt, curl, get } = machine;
  let made;
  const expectServing = () => expectClass(machine, made);

  await t.test('serves nothing while it cannot have a certificate', () => {
    assert.notEqual(attempt('command -v c++').status, 0);
    run(`mv /var/www/html /var/www/aside; ln -s /root /var/www/html`);
    assert.match(attempt(INSTALL).stderr, /No certificate could be had for arcade\.test/);
    assert.notEqual(attempt(`curl -f http://${HOST}/healthz || systemctl is-active pairs-arcade`).status, 0);
    run('rm /var/www/html; mv /var/www/aside /var/www/html');
  });

  await t.test('installs the arcade, and ends on TLS', () => {
    assert.match(run(INSTALL), /running at https:\/\/arcade\.test$/);
    expectSetUp(machine);
    made = makeClass(machine);
    expectServing();
    assert.match(run('arcade invite'), /https:\/\/arcade\.test\//);
  });
  assert.ok(made, 'The rest needs an arcade.');

  await t.test('renews its certificate, and reloads Apache within its limit of tasks', () => {
    const serial = () =>
      run(`openssl s_client -connect ${HOST}:443 </dev/null | openssl x509 -noout -serial`);
    const before = serial();
    const tasks = run(`for reload in 1 2 3; do
        systemctl reload apache2; curl -fsSo /dev/null https://${HOST}/healthz
        ps --no-headers -LC apache2 | wc -l
      done`);
    const most = Math.max(...tasks.split('\n').map(Number));
    assert.ok(most > 1000 && most <= Number(run('systemctl show --value -p TasksMax apache2')), tasks);
    run('certbot renew --force-renewal --no-random-sleep-on-renew');
    expectServing();
    assert.notEqual(serial(), before);
    assert.doesNotMatch(run('cat /var/log/apache2/error.log'), /temporarily unavailable/);
  });

  await t.test('logs no room’s code, and no deck’s or medium’s id', () => {
    const { code, id, url } = made;
    const paths = [
      `/room/${code}`,
      `/fr/room/${code}/host`,
      `/decks/play/?deck=${id}`,
      url,
      `/../room/${code}`,
    ];
    const visits = paths.flatMap((path) => ['http', 'https'].map((scheme) => `'${scheme}://${HOST}${path}'`));
    const visit = `curl -s --path-as-is --referer https://${HOST}/room/${code} ${visits.join(' ')} >/dev/null`;
    // With the arcade stopped, each request is an error to Apache.
    run(`${visit}; systemctl stop pairs-arcade; ${visit}; systemctl start pairs-arcade`);
    const logs = run('journalctl --sync; journalctl --all --no-pager; cat /var/log/apache2/*');
    for (const expected of ['"path":"/api/rooms/', 'resuming normal operations'])
      assert.ok(logs.includes(expected));
    for (const secret of [code, id, url.split('/').at(-1)])
      assert.deepEqual(
        logs.split('\n').filter((line) => line.includes(secret)),
        [],
      );
  });

  await t.test('restores a daily backup', () => {
    run('systemctl start pairs-arcade-backup');
    const [daily, ...others] = backups(machine, 'daily');
    assert.deepEqual(others, []);
    curl('/api/me', '--request DELETE -c /dev/null');
    assert.notEqual(attempt(`curl -f https://${HOST}/api/decks/${made.id}`).status, 0);
    run(restore(daily));
    expectServing();
  });

  await t.test('deletes each kind of copy, and old logs, after the days that are set', () => {
    const copies = () =>
      run(`cd ${DATA}; ls -d backups/* arcade.sqlite.replaced-* /var/log/apache2/*.gz || true`);
    run(`cd ${DATA}; arcade backup backups/before-upgrade-1.sqlite
      touch /var/log/apache2/access.log.2.gz; touch -d '12 days ago' $(ls -d backups/* arcade.sqlite.replaced-*)`);
    const before = copies().split('\n');
    run('systemctl start pairs-arcade-backup');
    assert.equal(copies().split('\n').length, before.length + 1);
    run(`sed -i s/DAYS=14/DAYS=7/ /etc/pairs-arcade.env; touch -d '14 days ago' /var/log/apache2/*.gz
      systemctl start pairs-arcade-backup; sed -i s/DAYS=7/DAYS=14/ /etc/pairs-arcade.env`);
    assert.deepEqual(copies().split('\n'), backups(machine, 'daily'));
    assert.ok(before.every((copy) => !copies().includes(copy)));
  });

  await t.test('is left as it was by a package that is no good', () => {
    writeFileSync(`${root}/srv/junk.tgz`, 'cut short');
    run('tar -xf arcade.tgz; tar -czf hollow.tgz --exclude=cli.js package');
    for (const file of ['junk.tgz', 'hollow.tgz'])
      assert.notEqual(attempt(`install-arcade ${file} ${HOST}`).status, 0);
    expectServing();
  });

  await t.test('replaces a broken release, with a backup', () => {
    run(`rm -r /opt/pairs-arcade/node_modules/koa; systemctl restart pairs-arcade; ${INSTALL}`);
    expectServing();
    assert.equal(backups(machine, 'before-upgrade').length, 1);
    run('test -d /opt/pairs-arcade.broken -a ! -d /opt/pairs-arcade.previous');
  });

  await t.test(
    'stops when no backup can be made, and says how to go on; and says when it cannot start',
    () => {
      run('echo DATABASE_URL=postgres://127.0.0.1:1/none >>/etc/pairs-arcade.env');
      assert.match(attempt(INSTALL).stderr, /No backup could be made.*SKIP_BACKUP=1/);
      assert.match(attempt(`SKIP_BACKUP=1 ${INSTALL}`).stderr, /DATABASE_URL leads to no.*does not start/s);
      run('sed -i /DATABASE_URL/d /etc/pairs-arcade.env; systemctl restart pairs-arcade');
      expectServing();
    },
  );

  await t.test('installs from a git URL while it is stopped, and keeps the release that it replaces', () => {
    // Built already, since the build's own packages cannot be fetched here.
    run(`cd package; npm pkg delete scripts devDependencies
      git init -q; git add -f .; git -c user.name=test -c user.email=test@localhost commit -qm Release; git tag v3
      touch /opt/pairs-arcade/mark; systemctl stop pairs-arcade
      install-arcade git+file:///srv/package#v3 ${HOST}; test -e /opt/pairs-arcade.previous/mark`);
    expectServing();
    expectSetUp(machine);
  });

  await t.test('updates Node, and restarts the arcade only for a new one', () => {
    const processAfterUpdate = () =>
      run('systemctl start install-node; systemctl show -p MainPID pairs-arcade');
    const before = run('systemctl show -p MainPID pairs-arcade');
    assert.equal(processAfterUpdate(), before);
    run(`cd stand-in/dist/latest-v24.x; rename=$(ls *.xz | sed s/24.0.0/24.0.1/); mv *.xz $rename
      sha256sum $rename >SHASUMS256.txt`);
    assert.notEqual(processAfterUpdate(), before);
    assert.equal(get('/api/me').name, 'Teacher');
  });
});

test('a machine made for release 2 gets all of it, and keeps its decks and rooms', async (t) => {
  const machine = await machineFor(t, 2);
  machine.run(`${MORE_TASKS}; install-arcade released.tgz ${HOST}
    certbot certonly -n --agree-tos --register-unsafely-without-email --webroot -w /var/www/html -d ${HOST}
    systemctl restart apache2`);
  const made = makeClass(machine);
  assert.match(machine.curl(made.url), /Secretville/);

  machine.run(UPGRADE);
  expectSetUp(machine);
  expectClass(machine, made);
  assert.equal(machine.attempt(`grep -q Secretville ${DATA}/arcade.sqlite*`).status, 1);
  machine.run(`systemctl start pairs-arcade-backup; ${restore(backups(machine, 'before-upgrade')[0])}`);
  expectClass(machine, made);
  assert.equal(backups(machine, 'daily').length, 1);
});

test('a machine made for release 1, with no certificate, stops serving HTTP and then gets all of it', async (t) => {
  const machine = await machineFor(t, 1);
  const { run, get } = machine;
  // Release 1 compiles its driver, since it cannot download one here.
  const compiler = 'export npm_config_nodedir=/opt/node CFLAGS=-O0 CXXFLAGS=-O0';
  run(`${compiler}; install-arcade released.tgz ${HOST}; ${restore('/srv/release-1.sqlite')}`);
  const path = '/api/leaderboard?board=pairs';
  const { rows } = JSON.parse(run(`curl -fsS --retry 60 --retry-delay 1 'http://${HOST}${path}'`));

  // The machine's own script installs the release and Apache's file, but gets no certificate.
  run(`${compiler}; ${MORE_TASKS}; ${INSTALL} || curl -fsS --retry 60 --retry-connrefused --retry-delay 1 127.0.0.1:3000/healthz
    systemctl restart apache2`);
  assert.match(run(`curl -sS ${ACCOUNT} http://${HOST}/login/`), /^This arcade has no TLS certificate yet/);

  run(UPGRADE);
  expectSetUp(machine);
  assert.deepEqual(get(path).rows, rows);
});
