// An embed in somebody else's page, and a downloaded game on somebody's disk.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serveFiles } from '../support/file-server.js';
import { scratchFolder } from '../support/scratch.js';
import { button, openPage } from './support.js';

/** Pastes an iframe's code into a page of another origin, as WordPress would: sandboxed, and in the smallest frame. */
export async function framed(t, code, arcadeUrl, options?) {
  const html = `<!doctype html><title>Museum</title>
    <style>iframe { width: 320px; height: 480px; border: 0 }</style>
    <script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    ${code.replace('<iframe', '<iframe sandbox="allow-scripts"')}`;
  const site = await serveFiles(t, () => html);
  const page = await openPage(t, site, { otherOrigins: [new URL(arcadeUrl).origin], ...options });
  await page.goto('/', { waitUntil: 'commit' });
  const heard = async (type) =>
    (
      await page.waitForFunction((wanted) => window.heard.findLast((each) => each.type === wanted), type)
    ).jsonValue();
  return { page, frame: page.frameLocator('iframe'), heard };
}

/** Downloads the file from a page's Share dialog, and opens it from the disk with the network off. */
export async function openDownload(t, page, choices = {}) {
  await button(page, 'Share').click();
  const dialog = page.locator('share-dialog');
  await dialog.getByRole('tab', { name: 'File' }).click();
  for (const [label, option] of Object.entries(choices)) await dialog.getByLabel(label).selectOption(option);
  const [download] = await Promise.all([page.waitForEvent('download'), button(dialog, 'Download').click()]);
  const path = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(path);
  await button(dialog, 'Close').click();

  const { href } = pathToFileURL(path);
  const opened = await openPage(t, href, { offline: true });
  const asked = [];
  opened.on('request', (request) => request.url().startsWith('data:') || asked.push(request.url()));
  await opened.goto(href);
  assert.deepEqual(asked, [href]);
  return opened;
}
