// `npm run build` runs Eleventy with this once for each audience: see site/build/pages.ts.
import { preRender } from './site/build/pre-render.js';
import { highlight } from './site/pages/reference/highlight.js';

export const config = {
  dir: { input: 'site/pages', includes: '../includes' },
  templateFormats: ['njk'],
};

export default function (eleventy) {
  eleventy.setNunjucksEnvironmentOptions({ autoescape: true, trimBlocks: true, lstripBlocks: true });
  // A page's layouts, includes and macros.
  eleventy.ignores.add('**/_*.njk');
  eleventy.addGlobalData('layout', 'page.njk');
  eleventy.addFilter('preRender', preRender);
  eleventy.addFilter('highlight', highlight);
  eleventy.addFilter('codeSpans', (html) => String(html).replace(/`([^`]+)`/g, '<code>$1</code>'));
}
