import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { webdriverLauncher } from '@web/test-runner-webdriver';
import { CHROME_FLAGS, chromePath, firefoxPath } from './support/browsers.js';
import { startWebKit, webKitKeys } from './support/webkit.js';

const named = (name, launcher) => Object.assign(launcher, { name });

const LAUNCHERS = {
  chrome: () => chromeLauncher({ launchOptions: { executablePath: chromePath(), args: CHROME_FLAGS } }),
  firefox: () =>
    named(
      'Firefox',
      chromeLauncher({ launchOptions: { browser: 'firefox', executablePath: firefoxPath() } }),
    ),
  webkit: async () => webdriverLauncher(await startWebKit()),
};

const { BROWSER_ENGINE = 'chrome' } = process.env;
if (!LAUNCHERS[BROWSER_ENGINE])
  throw new Error(`BROWSER_ENGINE must be one of ${Object.keys(LAUNCHERS).join(', ')}.`);

export default {
  // The short form binds loopback alone; "localhost" and "127.0.0.1" would bind every interface.
  hostname: '127.1',
  nodeResolve: true,
  // With more pages at once, key presses get lost and animation frames stall.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  plugins: [esbuildPlugin({ ts: true, json: true, target: 'es2022', tsconfig: 'tsconfig.json' }), webKitKeys],
  browsers: [await LAUNCHERS[BROWSER_ENGINE]()],
};
