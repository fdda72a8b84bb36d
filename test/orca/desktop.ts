// A desktop of the test's own: display, buses, sound, speech, Orca and a browser, all gone when the test ends.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { CHROME_FLAGS, chromePath, firefoxPath } from '../support/browsers.js';
import { findProgram, isRoot } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';
import { Speech } from './speech.js';

const BUS_LAUNCHER = '/usr/libexec/at-spi-bus-launcher';

/** Each program, and the Debian packages that bring it. */
const PROGRAMS = {
  orca: 'orca',
  'speech-dispatcher': 'speech-dispatcher speech-dispatcher-espeak-ng',
  [BUS_LAUNCHER]: 'at-spi2-core',
  'dbus-daemon': 'dbus',
  xdotool: 'xdotool',
  openbox: 'openbox',
  pulseaudio: 'pulseaudio',
  Xvfb: 'xvfb',
};

/** No first-run pages or offers to save a password, and no calling home. */
const FIREFOX_PREFERENCES = {
  'browser.aboutwelcome.enabled': false,
  'browser.newtab.preload': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'termsofuse.bypassNotification': true,
  'signon.rememberSignons': false,
  // The arcade is opened by its address, so no name needs looking up.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
};

export const isFirefox = process.env.ORCA_BROWSER === 'firefox';

function requirePrograms() {
  const missing = Object.keys(PROGRAMS).filter((name) => !findProgram(name));
  if (!missing.length) return;
  const packages = missing.map((name) => PROGRAMS[name]).join(' ');
  throw new Error(`The Orca tests need ${missing.join(', ')}. On Debian: apt-get install ${packages}`);
}

/** Orca refuses to run as root. */
function account() {
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return isRoot ? { uid: id('-u'), gid: id('-g') } : {};
}

function signalGroup({ pid }, signal) {
  try {
    process.kill(-pid, signal);
  } catch {
    // It has already gone.
  }
}

const running = new Set();
process.on('exit', () => running.forEach((child) => signalGroup(child, 'SIGKILL')));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

class Desktop {
  children = [];
  home = scratchFolder();
  user = account();
  env = {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    LANGUAGE: 'en',
    HOME: this.home,
    TMPDIR: this.home,
    XDG_RUNTIME_DIR: this.home,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.home}/bus`,
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
    GNOME_ACCESSIBILITY: '1',
  };

  own(path) {
    if (isRoot) chownSync(path, this.user.uid, this.user.gid);
  }

  /** Starts a program in a process group of its own, and waits for it to be ready. */
  async start(program, args, isReady = (child) => Boolean(child.pid)) {
    const child = spawn(program, args, { ...this.user, env: this.env, cwd: this.home, detached: true });
    running.add(child);
    this.children.push(child);
    child.output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (child.output += text));
    for (const deadline = Date.now() + 90_000; !(await isReady(child)); await sleep(100)) {
      if (child.exitCode !== null || Date.now() > deadline)
        throw new Error(`${program} did not start.\n${child.output}`);
    }
    return child;
  }

  xdotool(...args) {
    return promisify(execFile)('xdotool', args, { env: this.env });
  }

  async stop() {
    for (const child of this.children.splice(0).reverse()) {
      const exit = child.exitCode === null && child.signalCode === null && once(child, 'exit');
      signalGroup(child, 'SIGTERM');
      await Promise.race([exit, sleep(2000)]);
      signalGroup(child, 'SIGKILL');
      await exit;
      running.delete(child);
    }
  }
}

function browserCommand(desktop, url) {
  const profile = join(desktop.home, 'browser');
  if (!isFirefox) {
    const flags = ['--force-renderer-accessibility', '--no-first-run', '--disable-gpu', '--test-type'];
    flags.push('--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
    return [chromePath(), [...CHROME_FLAGS, ...flags, `--user-data-dir=${profile}`, '--kiosk', url]];
  }
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  mkdirSync(profile);
  desktop.own(profile);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  return [firefoxPath(), ['--no-remote', '--profile', profile, '--kiosk', url]];
}

/** Opens a page with Orca running at its default settings. Gives its speech, and xdotool for the keyboard. */
export async function openDesktop(test, url) {
  requirePrograms();
  const desktop = new Desktop();
  const { home, env } = desktop;
  const speech = new Speech();
  const made = (name) => () => existsSync(join(home, name));
  test.after(() => desktop.stop().then(() => speech.close()));
  desktop.own(home);

  const screen = ['-displayfd', '1', '-screen', '0', '1280x720x24', '-nolisten', 'tcp', '-noreset'];
  const display = await desktop.start('Xvfb', screen, ({ output }) => /^\d+\n/m.test(output));
  env.DISPLAY = `:${/^\d+$/m.exec(display.output)[0]}`;
  await desktop.start('dbus-daemon', ['--session', `--address=${env.DBUS_SESSION_BUS_ADDRESS}`], made('bus'));
  await desktop.start('openbox', []);
  await desktop.start(
    BUS_LAUNCHER,
    ['--launch-immediately', '--a11y=1', '--screen-reader=1'],
    made('at-spi'),
  );
  // A sink that plays nothing, but takes the time that playing would.
  const sound = ['-n', '--exit-idle-time=-1', '-L', 'module-native-protocol-unix', '-L', 'module-null-sink'];
  await desktop.start('pulseaudio', sound, made('pulse/native'));
  await desktop.start('speech-dispatcher', ['-s', '-t', '0', '-S', join(home, 'voice')], made('voice'));
  await speech.relay(join(home, 'relay'), join(home, 'voice'));
  desktop.own(join(home, 'relay'));
  env.SPEECHD_ADDRESS = `unix_socket:${join(home, 'relay')}`;
  // ORCA_DEBUG names a file for Orca's own log, which says why it kept quiet.
  const debug = process.env.ORCA_DEBUG ? ['--debug-file', process.env.ORCA_DEBUG] : [];
  await desktop.start('orca', debug, () => speech.utterances.some(({ endedAt }) => endedAt));
  await desktop.start(...browserCommand(desktop, url));
  return { speech, xdotool: (...args) => desktop.xdotool(...args) };
}
