import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { startingLanguage } from '../../components/elements/core/language.js';
import '../../components/elements.generated.js';
import { withoutFormulas } from './following.js';

/** Most pages have the same navbar, and the same content for guests and players. */
const rendered = new Map<string, string>();

const renderElements = (html: string): string =>
  withoutFormulas(collectResultSync(render(unsafeHTML(html))))
    // Elements render afresh in the browser, so they need no marks for hydration.
    .replace(/<!--\/?lit-[^>]*-->|<\?>| defer-hydration| shadowroot="open"/g, '')
    .replace(/ late-(?=[\w-]+=")/g, ' ');

/**
 * Gives each element in some HTML its declarative shadow root. An attribute written `late-name` holds a slot that
 * the server fills, so the element is rendered without it and it then becomes `name`.
 */
export function preRender(html: string): string {
  const key = startingLanguage + html;
  if (!rendered.has(key)) rendered.set(key, renderElements(String(html)));
  return rendered.get(key) as string;
}
