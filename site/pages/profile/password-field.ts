import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import '../../../components/elements/pairs-field/define.js';

/** Tells a password manager whose password the form has. */
export const hiddenNickname = (): TemplateResult =>
  html`<input name="username" value=${arcade.player?.name ?? ''} autocomplete="username" hidden />`;

export const passwordField = (
  name: string,
  label: string,
  autocomplete: 'current-password' | 'new-password',
  hint?: string,
): TemplateResult =>
  html`<pairs-field>
    <label for=${name}>${label}</label>
    <input id=${name} name=${name} type="password" autocomplete=${autocomplete} />
    ${hint ? html`<p slot="hint" class="hint">${hint}</p>` : nothing}
  </pairs-field>`;
