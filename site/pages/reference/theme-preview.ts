import { arcade } from '#arcade';
import { html, type TemplateResult } from 'lit';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import '../../../components/elements/pairs-card/define.js';
import { type Brand, brandProperties } from '../../../components/rules/brand.js';
import type { EditorData } from './page-data.js';

/** Keeps what the reference's games store apart from the player's own saves and bests. */
export const EXAMPLES_PREFIX = `${arcade.storage.prefix}examples:`;

/** Every game in a brand. `declarations` may have CSS that a brand cannot hold. */
export function themePreview(
  { games, sections }: EditorData,
  brand: Brand,
  declarations: readonly string[],
): TemplateResult {
  const panels = games.map(({ id, element }) => {
    const tag = unsafeStatic(element);
    return staticHtml`<${tag} slot=${id} .storagePrefix=${EXAMPLES_PREFIX}></${tag}>`;
  });
  // The arcade may have a brand of its own, which must not show through.
  const inherited = [
    ...sections.flatMap(({ rows }) => rows.map(({ id }) => id)),
    '--pairs-image-logo',
    '--pairs-image-card-back',
  ];
  const style = [
    ...inherited.map((name) => `${name}: initial;`),
    ...declarations,
    ...brandProperties(brand).map(([name, value]) => `${name}: ${value};`),
  ];
  return html`<div id="preview" class="demo stack" .style=${style.join('\n')}>
    <pairs-navbar label="Preview">
      <a href="#preview"
        >${brand.logo && html`<img src=${brand.logo} alt="" />`}${brand.name ?? 'Your brand'}</a
      >
    </pairs-navbar>
    <pairs-tabs label="Game" .tabs=${games}>${panels}</pairs-tabs>
    <div class="samples" inert>
      <pairs-card></pairs-card><pairs-card></pairs-card><pairs-card></pairs-card>
    </div>
  </div>`;
}
