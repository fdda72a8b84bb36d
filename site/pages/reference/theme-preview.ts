import { arcade } from '#arcade';
import { html, type TemplateResult } from 'lit';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import type { EditorData } from './page-data.js';

/** Keeps what the reference's games store apart from the player's own saves and bests. */
export const EXAMPLES_PREFIX = `${arcade.storage.prefix}examples:`;

/** Every game, with some CSS declarations around it. */
export function themePreview(games: EditorData['games'], declarations: readonly string[]): TemplateResult {
  const panels = games.map(({ id, element }) => {
    const tag = unsafeStatic(element);
    return staticHtml`<${tag} slot=${id} .storagePrefix=${EXAMPLES_PREFIX}></${tag}>`;
  });
  return html`<div id="preview" class="demo stack" .style=${declarations.join('\n')}>
    <pairs-navbar label="Preview"><a href="#preview">Your theme</a></pairs-navbar>
    <pairs-tabs label="Game" .tabs=${games}>${panels}</pairs-tabs>
  </div>`;
}
