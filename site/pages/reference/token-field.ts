import { formatHex, formatHex8 } from 'culori/fn';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import '../../../components/elements/pairs-field/define.js';
import type { TokenRow } from './page-data.js';
import { problemWith } from './theme.js';

interface FieldState {
  /** What the token is set to, if anything. */
  readonly value?: string;
  /** What a colour token comes to, whether it is set or not. */
  readonly colour?: string;
  readonly warning?: string;
  readonly onEdit: (value: string) => void;
}

const withCodeSpans = (text: string): unknown =>
  text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

/** A token's text box, with a picker beside it if it is a colour. */
export function tokenField(token: TokenRow, { value, colour, warning, onEdit }: FieldState): TemplateResult {
  const { id, title, text, property } = token;
  const shown = value ?? formatHex8(colour)?.replace(/ff$/, '') ?? token.default;
  const problem = problemWith(value, property);
  const picker = html`<input
    type="color"
    aria-label="Pick ${title}"
    .value=${live(formatHex(colour) ?? '#000000')}
  />`;
  return html`<pairs-field .error=${problem && `This ${problem}.`}>
    <label for=${id}>${title}</label>
    <div class="with-picker" @input=${({ target }: Event) => onEdit((target as HTMLInputElement).value)}>
      <input id=${id} name=${id} type="text" spellcheck="false" autocomplete="off" .value=${live(shown)} />
      ${property === 'color' ? picker : nothing}
    </div>
    <p slot="hint" class="hint">${withCodeSpans(text)}</p>
    <p slot="hint" class="warning error">${warning}</p>
  </pairs-field>`;
}
