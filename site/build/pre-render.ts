import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { withoutFollowing } from '../../components/build/follows.js';
import '../../components/elements.generated.js';

/**
 * Gives each element in some HTML its declarative shadow root. An attribute written `late-name` holds a slot that
 * the server fills, so the element is rendered without it and it then becomes `name`.
 */
export function preRender(html: string): string {
  return (
    // The arcade sets no brand, and each element brings its full styles when it upgrades.
    withoutFollowing(collectResultSync(render(unsafeHTML(html))))
      // Elements render afresh in the browser, so the marks for hydration are dead weight.
      .replace(/<!--\/?lit-[^>]*-->|<\?>| defer-hydration| shadowroot="open"/g, '')
      .replace(/ late-(?=[\w-]+=")/g, ' ')
  );
}
