import Eleventy from '@11ty/eleventy';
import { transformSync } from 'esbuild';
import type { Audience } from '../../server/http/shells.js';
import type { Assets } from './assets.js';
import { namedGames } from './games.js';
import { ENGLISH, type Language, LANGUAGES } from './languages.js';
import { keepLanguage } from './links.js';
import { folderOf, pageFile } from './page-folders.js';
import { phrasesScript, say, sayFace, sayHtml, useLanguage } from './phrases.js';
import { brandPageCss, pageCss } from './styles.js';

/** The slots that a shell for either audience leaves to its script. */
const PLAYER_SLOTS = new Set(['id', 'isNew', 'name', 'avatar', 'since', 'recoveryCode']);

/** Eleventy keeps a layout's functions from one run to the next, so what differs between runs is kept here. */
let hasSlot: (name: string) => boolean;
const slot = (name: string): string => (hasSlot(name) ? `@@${name}@@` : '');

const minifyCss = (css: string): string => transformSync(css, { loader: 'css', minify: true }).code.trim();
const minified = new Map<string, string>();

function compact(html: string): string {
  // A browser reads CRLF as LF, and the CSP's hashes have to be of what it reads.
  return html
    .replaceAll('\r\n', '\n')
    .replace(/(?<=<style>)[^]*?(?=<\/style>)/g, (css) => {
      if (!minified.has(css)) minified.set(css, minifyCss(css));
      return minified.get(css) as string;
    })
    .replace(/(<(pre|textarea|script)\b[^]*?<\/\2>)|\s*\n\s*/g, (_, verbatim?: string) => verbatim ?? '\n');
}

/** Eleventy copies its data for every page, so the books stay out of it. */
const brief = ({ books, ...rest }: Language): object => ({
  ...rest,
  offer: books.layout?.offer ?? rest.name,
});

/** Renders every page for one audience in one language. Gives the HTML by route. */
async function renderPages(
  audience: Audience,
  language: Language,
  { scriptOf, ...data }: Assets,
): Promise<Map<string, string>> {
  const { isServed, keptFolders } = data;
  const isForEither = audience === 'either';
  hasSlot = (name) => isServed && !(isForEither && PLAYER_SLOTS.has(name));
  const isLeftOut = ({ needsServer, englishOnly, page }: Record<string, unknown>): boolean =>
    Boolean((needsServer && !isServed) || (englishOnly && language !== ENGLISH)) ||
    (isServed && isForEither && !keptFolders.includes(folderOf((page as { inputPath: string }).inputPath)));
  useLanguage(language);
  const globals = {
    ...data,
    ...namedGames(isServed),
    audience,
    language: brief(language),
    languages: LANGUAGES.map(brief),
  };
  const eleventy = new Eleventy(undefined, undefined, {
    quietMode: true,
    config(config) {
      for (const [name, value] of Object.entries(globals)) config.addGlobalData(name, value);
      for (const [name, value] of Object.entries({
        brandPageCss,
        pageCss,
        pageFile,
        folderOf,
        phrasesScript,
        say,
        sayFace,
        sayHtml,
        slot,
      }))
        config.addNunjucksGlobal(name, value);
      config.addAsyncFilter('script', scriptOf);
      // Eleventy keeps compiled layouts from one run to the next, so the audience has to come with the data.
      config.addPairedShortcode('only', function (content, wanted) {
        if (this.ctx.audience !== 'either') return wanted === this.ctx.audience ? content : '';
        return `<template data-only="${wanted}">${content}</template>`;
      });
      // Kept only with a brand of these scopes, where `none` is for no brand: see server/brands/markup.ts.
      config.addPairedShortcode(
        'branded',
        (content, scopes) => `<!--branded ${scopes}-->${content}<!--/branded ${scopes}-->`,
      );
      config.addPreprocessor('left-out', '*', (page) => (isLeftOut(page) ? false : undefined));
    },
  });
  const pages = await eleventy.toJSON();
  return new Map(pages.map(({ url, content }) => [url, compact(content)]));
}

export interface Page {
  readonly language: Language;
  /** Of its file, without the language's prefix. */
  readonly path: string;
  readonly html: string;
}

/** Every page for one audience, in every language that it has. For `either`, a server needs only those that are kept. */
export async function* renderSite(audience: Audience, data: Assets): AsyncGenerator<Page> {
  const english = await renderPages(audience, ENGLISH, data);
  for (const language of LANGUAGES) {
    const pages = language === ENGLISH ? english : await renderPages(audience, language, data);
    const englishOnly = new Set([...english.keys()].filter((route) => !pages.has(route)));
    for (const [route, html] of pages) {
      const path = route.replace(/\/$/, '/index.html');
      yield { language, path, html: keepLanguage(html, language.prefix, englishOnly) };
    }
  }
}
