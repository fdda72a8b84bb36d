// The entry of `pairs-elements.js`: every element, and each language from the `locales` folder beside it.
import { addScript } from './elements/core/add-script.js';
import { fetchLanguages, type LocaleFiles } from './elements/core/fetch-languages.js';
import './index.js';

/** The build fills this in. */
declare const LOCALE_FILES: LocaleFiles;

const ownTag = globalThis.document?.currentScript as HTMLScriptElement | null;

fetchLanguages(LOCALE_FILES, (file) => {
  const path = `./locales/${file}`;
  // A classic script adds another, since `import()` fails from `file:` and from a host with no CORS.
  return ownTag?.src ? addScript(new URL(path, ownTag.src).href, ownTag.nonce) : import(path);
});
