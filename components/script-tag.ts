// The entry of `pairs-elements.js`: every element, and each language from the `locales` folder beside it.
import { fetchLanguages, type LocaleFiles } from './elements/core/fetch-languages.js';
import './index.js';

/** The build fills this in. */
declare const LOCALE_FILES: LocaleFiles;

const ownTag = globalThis.document?.currentScript as HTMLScriptElement | null;

/** A classic script adds another, since `import()` fails from `file:` and from a host with no CORS. */
function addScript(src: string): Promise<unknown> {
  const script = Object.assign(document.createElement('script'), { src, nonce: ownTag?.nonce });
  return new Promise((resolve) => {
    for (const type of ['load', 'error']) script.addEventListener(type, resolve);
    document.head.append(script);
  });
}

fetchLanguages(LOCALE_FILES, (file) => {
  const path = `./locales/${file}`;
  return ownTag?.src ? addScript(new URL(path, ownTag.src).href) : import(path);
});
