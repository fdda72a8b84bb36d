/** The address of a link or a form. A link that has an `hreflang` has chosen its language. */
const ROOTED_ADDRESS =
  /(<(?:a|form|pairs-button)\b(?![^>]*hreflang=)[^>]*?\s(?:href|action)=")(\/(?!\/)[^"]*)/g;

const FILE = /\.(?!php$)\w+$/;

/** Keeps a page's links and forms in its language, but for those to files and to pages that are in English only. */
export function keepLanguage(html: string, prefix: string, englishOnly: ReadonlySet<string>): string {
  return html.replace(ROOTED_ADDRESS, (whole, start: string, address: string) => {
    const path = address.replace(/[?#].*/, '');
    return englishOnly.has(path) || FILE.test(path) ? whole : start + prefix + address;
  });
}
