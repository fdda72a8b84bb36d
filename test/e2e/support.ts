import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { CHROME_FLAGS, chromePath, HOST_NAME } from '../support/browsers.js';

export * from './page-actions.js';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

export const SCREENS = {
  phone: { width: 360, height: 640 },
  sideways: { width: 640, height: 360 },
  desktop: { width: 1280, height: 720 },
};

let launched;
after(async () => (await launched)?.close());

/**
 * A page in a browser profile of its own. The test fails if the page throws, breaks its CSP, or asks anything of a
 * host that is not listed. Requests that a service worker answers escape `page.route`, so there is none unless the
 * options have `serviceWorkers: 'allow'`.
 */
export async function openPage(test, url, { otherOrigins = [], ...options } = {}) {
  launched ??= chromium.launch({
    executablePath: chromePath(),
    // Back then shows a page as it was left, as it does for players.
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
    args: [...CHROME_FLAGS, `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`],
  });
  const usual = { baseURL: url, viewport: SCREENS.desktop, serviceWorkers: 'block' };
  const context = await (await launched).newContext({ ...usual, ...options });
  const origins = [new URL(url).origin, ...otherOrigins];
  const faults = [];
  context.setDefaultTimeout(30_000);
  context.on('weberror', (error) => faults.push(error.error().stack || String(error.error())));
  context.on(
    'console',
    (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
  );
  context.on('request', (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol.startsWith('http') && !origins.includes(origin)) faults.push(`A request went to ${origin}.`);
  });
  test.after(async () => {
    await context.close();
    // Thrown from here, a failure would keep the test's other hooks from stopping its servers.
    test.after(() => assert.deepEqual(faults, []));
  });
  return context.newPage();
}

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => window.axe?.version))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    const roots = [document];
    for (const root of roots) {
      for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) roots.push(shadowRoot);
    }
    // Colours are measured at rest.
    for (const animation of roots.flatMap((root) => root.getAnimations())) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    const results = await window.axe.run({ resultTypes: ['violations'] });
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join()}`);
  });
  assert.deepEqual(violations, []);
}

/** At each size the page does not scroll, and every visible control is wholly on the screen. */
export async function expectFits(page) {
  const original = page.viewportSize();
  // A page does without a font that comes late, as on a busy machine, and then measures differently.
  await page.evaluate(async () => {
    const [{ family } = {}] = document.fonts;
    const url = document.querySelector('link[as=font]')?.href;
    if (url) document.fonts.add(await new FontFace(family.replaceAll('"', ''), `url(${url})`).load());
  });
  for (const [name, size] of Object.entries(SCREENS)) {
    await page.setViewportSize(size);
    const overflow = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
    assert.deepEqual(overflow, [0, 0], `the page scrolls on a ${name} screen`);
    const outside = await page.locator('button:visible, a:visible').evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { top, left, right, bottom } = control.getBoundingClientRect();
          return top < -1 || left < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
        })
        .map(
          (control) => control.ariaLabel ?? control.getRootNode().host?.textContent ?? control.textContent,
        ),
    );
    assert.deepEqual(outside, [], `controls are off a ${name} screen`);
    const spills = await page
      .locator('[part~=counters]')
      .evaluateAll((boxes) =>
        boxes.some(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 2),
      );
    assert.ok(!spills, `the counters spill out of their box on a ${name} screen`);
  }
  await page.setViewportSize(original);
}
