import { chromium } from 'playwright-core';
import { listGames } from '../../components/build/games.js';
import { signUp, weigh } from '../e2e/page-actions.js';
import { emptyLocation } from '../support/arcade.js';
import { CHROME_FLAGS, chromePath } from '../support/browsers.js';
import { SLOW_NETWORK, teachBarePage, withPage } from './browser-rows.js';
import { heading, median, row } from './report.js';
import { launch } from './servers.js';

const TURNS = 5;
const ADDRESSES = listGames().map(({ id, address = `/games/${id}/` }) => address);

/** Runs in the page. Start works once it is painted and the page's script has run. */
async function whenStartWorked() {
  const painted = await new Promise((resolve) =>
    new PerformanceObserver((list) => {
      const [paint] = list.getEntriesByName('first-contentful-paint');
      if (paint) resolve(paint.startTime);
    }).observe({ type: 'paint', buffered: true }),
  );
  if (!window.probes.isReady) throw new Error(`${location.pathname} has no game.`);
  return Math.max(painted, performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd);
}

async function slowDown({ cdp, slowCpu }) {
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await slowCpu();
}

const timeBarePage = (browser, bare) =>
  withPage(browser, bare.url, async (tools) => {
    await slowDown(tools);
    await tools.page.goto('/page');
    return tools.page.evaluate(() => performance.getEntriesByType('navigation')[0].loadEventStart);
  });

/** From a stopped worker. The browser does not slow a worker's own requests, so the server has been stopped too. */
async function timeSecondVisit(tools, address) {
  const { page, cdp } = tools;
  await page.goto('about:blank');
  await cdp.send('ServiceWorker.stopAllWorkers');
  await page.goto(address);
  return page.evaluate(whenStartWorked);
}

/** What the worker has kept, as the server sends it. */
async function keptBytes(page) {
  const addresses = await page.evaluate(`caches.keys()
    .then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
    .then((requests) => requests.flat().map(({ url }) => url))`);
  const headers = { 'accept-encoding': 'br', 'pairs-shell': 'either' };
  let bytes = 0;
  for (const address of addresses)
    bytes += Number((await fetch(address, { headers })).headers.get('content-length'));
  return bytes;
}

export async function offlineRows() {
  const [arcade, bare] = [
    await launch('arcade-server', await emptyLocation()),
    await launch('bare-server', await emptyLocation()),
  ];
  const browser = await chromium.launch({ executablePath: chromePath(), args: CHROME_FLAGS });
  heading('Installed');
  await withPage(browser, arcade.url, async (tools) => {
    const { page, cdp } = tools;
    await teachBarePage(bare, (await weigh(page, '/pairs.php')).total);
    await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
    row('The home page and every game, as kept after a first visit', {
      value: await keptBytes(page),
      unit: ' B',
    });
    await signUp(page, 'Ada');
    await arcade.stop();
    await cdp.send('ServiceWorker.enable');
    await slowDown(tools);
    const [baselines, times] = [[], ADDRESSES.map(() => [])];
    for (let turn = 0; turn < TURNS; turn++) {
      baselines.push(await timeBarePage(browser, bare));
      for (const [index, address] of ADDRESSES.entries())
        times[index].push(await timeSecondVisit(tools, address));
    }
    for (const [index, address] of ADDRESSES.entries()) {
      const [value, baseline] = [median(times[index]), median(baselines)];
      row(`Until Start works on a second visit, \`${address}\``, {
        value,
        baseline,
        unit: ' ms',
        atMost: 0.5,
      });
    }
  });
  await Promise.all([browser.close(), bare.stop()]);
}
