import { randomBytes } from 'node:crypto';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { byKeyboard, card, clearLevels } from '../e2e/pairs-player.js';
import { button, weigh } from '../e2e/page-actions.js';
import { emptyLocation } from '../support/arcade.js';
import { CHROME_FLAGS, chromePath } from '../support/browsers.js';
import { heading, inTurns, median, percentile, row } from './report.js';
import { launch, teach } from './servers.js';

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;
const OPENING_ANIMATION_MS = 6000;
const IDLE_MS = 3000;
const PRESS_MS = 80;
const BARE_BUTTON = `<!doctype html><meta name="viewport" content="width=device-width">
  <button style="width: 99px; height: 99px" onclick="this.textContent++">0</button>`;

/** Runs in the page, before its own script. */
const PROBES = `
  const probes = (window.probes = { shift: 0, longTasks: [], frames: [] });
  const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  watch('layout-shift', ({ value }) => (probes.shift += value));
  watch('longtask', ({ duration }) => probes.longTasks.push(duration));
  addEventListener('load', () => (probes.isReady = Boolean(document.querySelector('.game')?.hasUpdated)));
  // From when the press ends to the frame after it is acted on. A message posted from a frame's callback arrives once
  // that frame is painted.
  let liftedAt;
  addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), true);
  for (const type of ['click', 'pairs-pick']) addEventListener(type, () => {
    const began = liftedAt;
    liftedAt = undefined;
    if (began) requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => probes.frames.push(performance.now() - began);
      port2.postMessage(0);
    });
  }, true);`;

export async function withPage(browser, baseURL, work) {
  const context = await browser.newContext({ baseURL, ...PHONE });
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await page.addInitScript(PROBES);
  const slowCpu = (rate = CPU_SLOWDOWN) => cdp.send('Emulation.setCPUThrottlingRate', { rate });
  const probes = () => page.evaluate(() => window.probes);
  const resetProbes = () =>
    page.evaluate(() => void Object.assign(window.probes, { longTasks: [], frames: [] }));
  return work({ page, cdp, slowCpu, probes, resetProbes }).finally(() => context.close());
}

/** Has the baseline serve, at `/page`, one picture of so many bytes in all. */
export async function teachBarePage(bare, total) {
  // Noise does not compress, so the picture is as large as its pixels.
  const side = Math.floor(Math.sqrt((total - 800) / 3));
  await teach(
    bare,
    '/picture.png',
    'image/png',
    await sharp(randomBytes(side * side * 3), { raw: { width: side, height: side, channels: 3 } })
      .png()
      .toBuffer(),
  );
  await teach(
    bare,
    '/page',
    'text/html',
    '<!doctype html><link rel="icon" href="data:,"><img src="/picture.png">',
  );
}

async function loadRows(browser, arcade, bare) {
  const { total, script } = await withPage(browser, arcade.url, ({ page }) => weigh(page, '/pairs.php'));
  row('`pairs.php`, cold cache, in all', { value: total, unit: ' B', atMost: 85_000 });
  row('Of which script', { value: script, unit: ' B' });

  await teachBarePage(bare, total);
  const seen = [];
  const load = (url) => () =>
    withPage(browser, url, async ({ page, cdp, slowCpu, probes }) => {
      await cdp.send('Network.enable');
      await cdp.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      await slowCpu();
      await page.goto(url);
      await page.waitForTimeout(500);
      if (url.endsWith('.php')) seen.push(await probes());
      return page.evaluate(() => performance.getEntriesByType('navigation')[0].loadEventStart);
    });
  const [value, baseline] = await inTurns(7, load(`${arcade.url}/pairs.php`), load(`${bare.url}/page`));
  row('Its load event on a slow phone', { value, baseline, unit: ' ms', atMost: 1.3 });
  row('Loads where Start did not work by then', {
    value: seen.filter(({ isReady }) => !isReady).length,
    atMost: 0,
  });
  row('Layout shift, worst load', {
    value: Math.max(...seen.map(({ shift }) => shift)),
    digits: 4,
    atMost: 0,
  });
}

/** The ways to press a place on the screen, each held about as long as a person holds it. */
const POINTERS = {
  Click: ({ page }, { x, y }) => page.mouse.click(x, y, { delay: PRESS_MS }),
  async Tap({ page, cdp }, place) {
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [place] });
    await page.waitForTimeout(PRESS_MS);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  },
};

/** The time from each of sixty presses to its first frame. The presses run no script of ours in the page. */
async function timePresses(tools, press, places) {
  await tools.slowCpu();
  await tools.resetProbes();
  for (let index = 0; index < 60; index++) {
    await press(tools, places[index % places.length]);
    await tools.page.waitForTimeout(250);
  }
  return (await tools.probes()).frames;
}

async function pressesOnLevelSix(tools, press) {
  const { page } = tools;
  await page.goto('/pairs.php');
  await clearLevels(page, 5, byKeyboard(page));
  await byKeyboard(page).activate('Next level');
  const places = [];
  for (let index = 0; index < 24; index++) {
    const { x, y, width, height } = await card(page, index).boundingBox();
    places.push({ x: x + width / 2, y: y + height / 2 });
  }
  return timePresses(tools, press, places);
}

async function turnRows(browser, arcade, bare) {
  await teach(bare, '/button', 'text/html', BARE_BUTTON);
  for (const [name, press] of Object.entries(POINTERS)) {
    const turns = await withPage(browser, arcade.url, (tools) => pressesOnLevelSix(tools, press));
    const floor = await withPage(browser, bare.url, async (tools) => {
      await tools.page.goto('/button');
      return timePresses(tools, press, [{ x: 50, y: 50 }]);
    });
    const work = `${name} to first frame on level 6`;
    const atMost = name === 'Tap' ? 2 : undefined;
    row(`${work}, median`, { value: median(turns), baseline: median(floor), unit: ' ms', atMost });
    row(`${work}, 95th percentile`, { value: percentile(turns, 0.95), unit: ' ms', atMost: 50 });
  }
}

const pressKeys =
  (page, ...keys) =>
  async () => {
    for (const key of keys) await page.keyboard.press(key, { delay: 700 });
  };

/** How each game is started from the keyboard, and played for a few seconds. */
const GAMES = {
  '/pairs.php': (page) => pressKeys(page, 'Enter', ...Array(5).fill(['Enter', 'ArrowRight']).flat()),
  '/games/match-up/': (page) =>
    pressKeys(page, 'Enter', 'Enter', ...Array(5).fill(['Enter', 'ArrowRight']).flat()),
  '/games/simon/': (page) => pressKeys(page, 'Enter', ...'12341234'),
  '/games/chameleon/': (page) => pressKeys(page, 'Enter', ...'1234512345'),
  '/games/crash/': (page) => pressKeys(page, 'Space', 'o', 'p', 'Space', 'o', 'p', 'o'),
};

async function gameRows(path, { page, cdp, slowCpu, probes, resetProbes }) {
  const scriptSeconds = async () =>
    (await cdp.send('Performance.getMetrics')).metrics
      .filter(({ name }) => /^(Script|Layout|RecalcStyle)Duration$/.test(name))
      .reduce((sum, { value }) => sum + value, 0);
  await cdp.send('Performance.enable');
  await page.goto(path, { waitUntil: 'networkidle' });
  if (path.includes('crash')) await button(page, 'Play as guest').click();
  await page.waitForTimeout(OPENING_ANIMATION_MS);
  const before = await scriptSeconds();
  await page.waitForTimeout(IDLE_MS);
  const idleMs = 1000 * ((await scriptSeconds()) - before);
  await slowCpu();
  await resetProbes();
  await GAMES[path](page)();
  if ((await page.locator('.game').getAttribute('state')) === 'idle')
    throw new Error(`${path} never started.`);
  const { longTasks } = await probes();
  return { idleMs, longTasks };
}

export async function browserRows() {
  const [arcade, bare] = [
    await launch('arcade-server', await emptyLocation()),
    await launch('bare-server', await emptyLocation()),
  ];
  const browser = await chromium.launch({ executablePath: chromePath(), args: CHROME_FLAGS });
  heading('In the browser');
  await loadRows(browser, arcade, bare);
  await turnRows(browser, arcade, bare);
  let idleMs = 0;
  for (const path of Object.keys(GAMES)) {
    const { longTasks, ...game } = await withPage(browser, arcade.url, (tools) => gameRows(path, tools));
    idleMs += game.idleMs;
    const lengths = longTasks.length ? ` (${longTasks.map(Math.round).join(', ')} ms)` : '';
    row(`Long tasks in play, \`${path}\`${lengths}`, { value: longTasks.length, atMost: 0 });
  }
  row('Script, style and layout while idle, in those games', {
    value: idleMs,
    unit: ' ms',
    digits: 1,
    atMost: 0,
  });
  await Promise.all([browser.close(), arcade.stop(), bare.stop()]);
}
