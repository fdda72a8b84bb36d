import Eleventy from '@11ty/eleventy';
import { transformSync } from 'esbuild';
import { say } from './phrases.js';
import { pageCss } from './styles.js';

/** The server has a shell for each of the first two. A static page holds both, and its script picks. */
export type Audience = 'guest' | 'player' | 'either';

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

/** Renders every page for one audience. Gives the HTML by the path of its file. */
export async function renderPages(audience: Audience, data: object): Promise<Map<string, string>> {
  const isServed = audience !== 'either';
  const eleventy = new Eleventy(undefined, undefined, {
    quietMode: true,
    config(config) {
      for (const [name, value] of Object.entries({ ...data, audience, isServed }))
        config.addGlobalData(name, value);
      config.addNunjucksGlobal('pageCss', pageCss);
      config.addNunjucksGlobal('say', say);
      config.addNunjucksGlobal('slot', (name: string) => (isServed ? `@@${name}@@` : ''));
      // Eleventy keeps compiled layouts from one run to the next, so the audience has to come with the data.
      config.addPairedShortcode('only', function (content, wanted) {
        if (isServed) return wanted === this.ctx.audience ? content : '';
        return `<template data-only="${wanted}">${content}</template>`;
      });
      config.addPreprocessor('needs-server', '*', ({ needsServer }) =>
        needsServer && !isServed ? false : undefined,
      );
    },
  });
  const pages = await eleventy.toJSON();
  return new Map(pages.map(({ url, content }) => [url.replace(/\/$/, '/index.html'), compact(content)]));
}
