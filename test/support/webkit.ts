// Safari's engine, as Debian builds it, driven through WebDriver on a virtual display.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Key } from 'webdriverio';
import { findProgram } from './programs.js';
import { freePort, scratchFolder } from './scratch.js';

/** Starts the driver until this process ends, and gives the options that connect to it. */
export async function startWebKit() {
  const binary = readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find((path) => existsSync(path));
  if (!binary || !findProgram('xvfb-run'))
    throw new Error('WebKit needs the Debian packages webkit2gtk-driver, xvfb, xauth and dbus-x11.');
  const port = await freePort();
  const display = ['--auto-servernum', '--server-args=-screen 0 1280x1024x24'];
  const driver = spawn('xvfb-run', [...display, 'dbus-run-session', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: scratchFolder(), NO_AT_BRIDGE: '1' },
  });
  driver.unref();
  process.on('exit', () => process.kill(-driver.pid));
  const isUp = () => fetch(`http://127.0.0.1:${port}/status`).catch(() => false);
  while (!(await isUp())) {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver stopped with code ${driver.exitCode}.`);
    await setTimeout(100);
  }
  return {
    hostname: '127.0.0.1',
    port,
    logLevel: 'silent',
    capabilities: {
      browserName: 'MiniBrowser',
      'wdio:enforceWebDriverClassic': true,
      'webkitgtk:browserOptions': { binary, args: ['--automation', '--geometry=1000x800'] },
    },
  };
}

/** The test runner's own command cannot hold a key down through WebDriver, and types a text as one chord. */
export const webKitKeys = {
  name: 'webkit-keys',
  async executeCommand({ command, payload, session }) {
    if (command !== 'webkit-keys') return undefined;
    const act = (type) => (key) => ({ type, value: Key[key] ?? key });
    const [down, up] = [act('keyDown'), act('keyUp')];
    const pressed = payload.press ? [payload.press] : [...(payload.type ?? '')];
    const actions = [
      ...pressed.flatMap((key) => [down(key), up(key)]),
      ...(payload.down ? [down(payload.down)] : []),
      ...(payload.up ? [up(payload.up)] : []),
    ];
    await session.browser.driver.performActions([{ type: 'key', id: 'keyboard', actions }]);
    return true;
  },
};
