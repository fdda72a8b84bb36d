import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { CHROME_FLAGS, chromePath, firefoxPath } from './support/browsers.js';

const launchers = [chromeLauncher({ launchOptions: { executablePath: chromePath(), args: CHROME_FLAGS } })];
if (firefoxPath()) {
  const firefox = chromeLauncher({ launchOptions: { browser: 'firefox', executablePath: firefoxPath() } });
  launchers.push(Object.assign(firefox, { name: 'Firefox' }));
}

export default {
  // The short form binds loopback alone; "localhost" and "127.0.0.1" would bind every interface.
  hostname: '127.1',
  nodeResolve: true,
  // With more pages at once, key presses get lost and animation frames stall.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  plugins: [esbuildPlugin({ ts: true, json: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  browsers: launchers,
};
