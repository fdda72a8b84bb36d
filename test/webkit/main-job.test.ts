import assert from 'node:assert/strict';
import { test } from 'node:test';
import { remote } from 'webdriverio';
import { startArcade } from '../support/arcade.js';
import { startWebKit } from '../support/webkit.js';

/** Runs in the page: what is on show that matches, through shadow roots, with its name. */
function findAll(selector) {
  const roots = [document];
  for (const root of roots)
    roots.push(...[...root.querySelectorAll('*')].flatMap((each) => each.shadowRoot ?? []));
  return roots
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => {
      const text = element.innerText.trim() || element.getRootNode().host?.textContent;
      return {
        element,
        name: (element.getAttribute('aria-label') ?? text ?? '').replace(/\s+/g, ' ').trim(),
      };
    });
}

/** Runs in the page. WebDriver aims at where a control is now, and misses one that is still zooming in. */
function isStill(element) {
  for (let box = element; box; box = box.assignedSlot ?? box.parentElement ?? box.getRootNode().host) {
    const running = box.getAnimations().filter(({ playState }) => playState === 'running');
    if (running.some(({ effect }) => effect.getTiming().iterations !== Infinity)) return false;
  }
  return true;
}

test('in WebKit: register, clear a level of Pairs, submit it, and see it ranked', async (t) => {
  const { url } = await startArcade(t, { realTime: true });
  const browser = await remote(await startWebKit());
  t.after(() => browser.deleteSession());
  const find = (selector, pattern) =>
    browser.waitUntil(
      async () => (await browser.execute(findAll, selector)).find(({ name }) => pattern.test(name)),
      {
        timeout: 30_000,
        timeoutMsg: `No ${selector} is named ${pattern}.`,
      },
    );
  async function click(pattern, selector = 'button') {
    const { element } = await find(selector, pattern);
    await browser.waitUntil(() => browser.execute(isStill, element), { timeout: 30_000 });
    await browser.$(element).click();
  }
  async function turn(card) {
    await click(new RegExp(`^Card ${card}, `));
    const { name } = await find('button', new RegExp(`^Card ${card}, (?!face down)`));
    return name.replace(/^Card \d+, |, matched$/g, '');
  }

  await browser.url(url);
  await click(/^Register now$/, 'a');
  await browser.$('#username').setValue('Zoë');
  await click(/^Register$/);
  await click(/^Click here to play$/, 'a');
  await click(/^Start the game$/);

  const unmatched = async () =>
    (await browser.execute(findAll, 'button')).flatMap(
      ({ name }) => /^Card (\d+), (?!.*matched$)/.exec(name)?.[1] ?? [],
    );
  const faces = new Map();
  await find('button', /^Card 1, /);
  for (let left = await unmatched(); left.length > 2; left = await unmatched()) {
    const twinOf = (card) =>
      left.find((other) => other !== card && faces.has(card) && faces.get(other) === faces.get(card));
    const unseen = () => left.find((card) => !faces.has(card));
    const first = left.find(twinOf) ?? unseen();
    faces.set(first, await turn(first));
    const second = twinOf(first) ?? unseen();
    faces.set(second, await turn(second));
  }
  for (const card of await unmatched()) await click(new RegExp(`^Card ${card}, `));
  await find('button', /^Next level$/);
  await click(/^End game$/);
  const score = (await find('tfoot tr', /^Total/)).name.split(' ')[1];
  await click(/^Submit$/);

  await find('p', /^You are ranked 1 of 1$/);
  assert.ok(Number(score) > 0);
  assert.match((await find('tbody tr', /Zoë/)).name, new RegExp(`^1 Zoë You ${score} .*${score} Watch$`));
});
