// An embed's page with all that it loads inside it, so that it plays from a disk.
import { fetchFile, inlineAll, withMediaInside } from './inline.js';
import type { Shared } from './shared.js';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:; media-src data:; font-src data:";
/** What names the arcade's addresses, or only hastens what is now inside. */
const NOT_NEEDED = /<link rel="(?:preload|alternate)"[^>]*>|<meta property="og:[^>]*>/g;
/** An address that a script, a picture, the icon or a style loads. Text that a user gave has its `<` and `"` escaped. */
const LOADED =
  /(?<=<(?:script|img|link)\b[^<>]*\s(?:src|href)=")[./][^"]+|(?<=url\("?)[./][^")]+(?="?\)[^<]*<\/style>)/g;

/** `embed` is the address of the embed, in the language that the file is to have. */
export async function oneFile(
  { title, deck, preset, localMedia }: Shared,
  embed: string,
  { isScorm = false } = {},
): Promise<Blob> {
  const page = (await (await fetchFile(embed)).text()).replace(NOT_NEEDED, '');
  const inlined = await inlineAll(page.match(LOADED) ?? [], (address) =>
    fetchFile(new URL(address, embed).href),
  );
  const json = deck && JSON.stringify({ title, preset, deck: await withMediaInside(deck, localMedia) });
  const added = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    isScorm ? '<meta name="scorm" content="1.2">' : '',
    json ? `<script type="application/json" id="deck">${json.replaceAll('<', '\\u003c')}</script>` : '',
  ];
  const html = page.replace(LOADED, inlined).replace('<title>', (tag) => added.join('') + tag);
  return new Blob([html], { type: 'text/html' });
}
