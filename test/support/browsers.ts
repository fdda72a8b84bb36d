import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findProgram, isRoot } from './programs.js';

const windowsPaths = (path) =>
  ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) =>
    process.env[name] ? `${process.env[name]}\\${path}` : [],
  );

const findInstalledChrome = () =>
  findProgram(
    ...['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'],
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
    ),
    ...windowsPaths('Google\\Chrome\\Application\\chrome.exe'),
    ...windowsPaths('Microsoft\\Edge\\Application\\msedge.exe'),
    chromium.executablePath(),
  );

function run(command) {
  console.log(`Running: ${command}`);
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

function installChrome() {
  console.log(
    'No Chrome, Chromium or Edge was found, so one will be installed. Set CHROME_PATH to use another.',
  );
  const sudo = isRoot ? '' : 'sudo ';
  const canUseApt = findProgram('apt-get') && (isRoot || findProgram('sudo'));
  if (canUseApt)
    run(
      `${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -qq chromium chromium-headless-shell`,
    );
  if (!findInstalledChrome()) run('npx playwright-core install chromium');
  return findInstalledChrome();
}

/** From CHROME_PATH, else an installed browser, else one that this installs. */
export function chromePath() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  const path = chosen || findInstalledChrome() || installChrome();
  if (!path) throw new Error('No browser could be installed. Install Chrome, or set CHROME_PATH.');
  return path;
}

export function firefoxPath() {
  const path =
    process.env.FIREFOX_PATH ||
    findProgram('firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox');
  if (!path) throw new Error('Install Firefox, or set FIREFOX_PATH.');
  return path;
}

/** A name other than localhost, which browsers treat as secure. In tests it leads to loopback. */
export const HOST_NAME = 'arcade.test';

/** These keep the browser from calling home, and give the headless shell a back/forward cache. */
export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--mute-audio',
  '--disable-gpu',
  '--enable-bfcache',
  ...(isRoot ? ['--no-sandbox'] : []),
];
