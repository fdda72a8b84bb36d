// What a visitor does on a page. The benchmark uses these too, so nothing here needs the test runner.

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Registers through the form, and ends on the landing page. */
export async function register(page, name, password?) {
  if (!page.url().includes('registration')) await page.goto('/registration.php');
  await page.getByLabel('Nickname').fill(name);
  if (password) await page.getByLabel('Password').fill(password);
  await button(page, 'Register').click();
  await page.getByRole('heading', { name: 'Welcome to Pairs' }).waitFor();
}

/** Registers with no page, for a test that is about what comes after. A recovery code counts as shown. */
export async function signUp(page, username, password = '') {
  const response = await page.request.post('/registration.php', {
    form: { username, password },
    headers: { accept: 'application/json' },
    failOnStatusCode: true,
  });
  if (password) await page.request.get('/index.php');
  return response;
}

export const waitForState = (page, state) => page.locator(`.game[state="${state}"]`).waitFor();

/** The texts of a player's row on the leaderboard page. */
export async function leaderboardRow(page, name) {
  const row = page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });
  await row.waitFor();
  return (await row.locator('th, td').allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim());
}

/** Loads a page, and gives the bytes that came over the network, with their headers. */
export async function weigh(page, path) {
  const requests = [];
  page.on('request', (request) => requests.push(request));
  await page.goto(path, { waitUntil: 'networkidle' });
  const weight = { total: 0, script: 0 };
  for (const request of requests.filter((each) => each.url().startsWith('http'))) {
    const { responseBodySize, responseHeadersSize } = await request.sizes();
    weight.total += responseBodySize + responseHeadersSize;
    if (request.resourceType() === 'script') weight.script += responseBodySize;
  }
  return weight;
}

/** Back, as the browser does it. `page.goBack` waits for a load, which a page from the cache never has. */
export const goBack = (page, pages = 1) =>
  Promise.all([
    page.waitForEvent('framenavigated'),
    // The page may be gone before it answers.
    page.evaluate((steps) => history.go(-steps), pages).catch(() => undefined),
  ]);

/** What the Share dialog gives under one of its tabs. */
export async function sharedText(page, tab) {
  await button(page, 'Share').click();
  await page.getByRole('tab', { name: tab, exact: true }).click();
  const text = await page.locator('share-dialog .copied').textContent();
  await button(page, 'Close').click();
  await page.locator('share-dialog').waitFor({ state: 'detached' });
  return text;
}

export const sharedLink = (page) => sharedText(page, 'Link');
