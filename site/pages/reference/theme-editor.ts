import { arcade } from '#arcade';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../../../components/elements/pairs-field/define.js';
import { type Brand, BRAND_LIMITS, BRAND_PICTURES } from '../../../components/rules/brand.js';
import { brandOf, downloadBrand, draftOf, readBrandFile } from './brand-file.js';
import { fileField, pictureField } from './file-fields.js';
import { Action } from '../../scripts/page/action.js';
import type { TokenRow, EditorData } from './page-data.js';
import { clearNotice, showNotice } from '../../scripts/page/notice.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { colourToken, contrastNeededBy, contrastWarnings, type Warning } from './contrast.js';
import { BLANK_DRAFT, type Draft, loadDraft, saveDraft } from './theme-draft.js';
import './stored-brands.js';
import { themePreview } from './theme-preview.js';
import { themeOf } from './theme.js';
import { tokenField } from './token-field.js';

const BRAND: TokenRow = {
  id: 'brand-colour',
  title: 'Brand colour',
  text: 'Buttons, surfaces and text follow it, but for the tokens that you set below.',
  property: 'color',
  default: '',
};
const NOT_SAVED = 'This browser will not keep your theme. Download it before you leave.';

// Rounded down, so that a near miss does not read as a pass.
const describe = ({ text, background, ratio }: Warning): string =>
  `${(Math.floor(ratio * 10) / 10).toFixed(1)}:1 on ${background}, and needs ${contrastNeededBy(text)}:1.`;

function contrastReport(warnings: readonly Warning[]): TemplateResult {
  const count = warnings.length > 1 ? `${warnings.length} pairs of colours are` : 'One pair of colours is';
  const items = warnings.map(
    (each) => html`<li><a href="#${each.text}">${each.text}</a> is ${describe(each)}</li>`,
  );
  return html`<div id="contrast" class="stack">
    <p role="status" class=${items.length ? 'error' : ''}>
      ${items.length ? `${count} too faint.` : 'All text has enough contrast for WCAG AA.'}
    </p>
    <ul ?hidden=${!items.length}>
      ${items}
    </ul>
  </div>`;
}

/** Lets a designer edit tokens on a live preview, and gives them as a brand file or as CSS. */
@customElement('theme-editor')
export class ThemeEditor extends PageElement {
  @property({ type: Object }) page!: EditorData;
  @state() private draft = loadDraft();
  private wasSaved = true;
  private readonly downloading = new Action(this);

  private get tokens(): TokenRow[] {
    return this.page.sections.flatMap(({ rows }) => rows);
  }

  private change(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    this.downloading.error = '';
    const isSaved = saveDraft(this.draft);
    if (isSaved) clearNotice('theme');
    else if (this.wasSaved) showNotice('theme', NOT_SAVED);
    this.wasSaved = isSaved;
  }

  /** Replaces the whole draft, and offers the last one back. */
  private replaceDraft(draft: Draft, notice: string): void {
    const last = this.draft;
    this.change(draft);
    showNotice('draft', notice, {
      label: 'Undo',
      run: () => this.replaceDraft(last, 'Your earlier work is back.'),
    });
  }

  private open(brand: Brand): void {
    this.replaceDraft(draftOf(brand, this.tokens), `Opened ${brand.name ?? 'the brand'}.`);
  }

  private identity(): TemplateResult {
    return html`<pairs-field>
        <label for="brand-name">Name</label>
        <input
          id="brand-name"
          name="name"
          type="text"
          dir="auto"
          autocomplete="organization"
          maxlength=${BRAND_LIMITS.nameCharacters}
          .value=${live(this.draft.name)}
          @input=${({ target }: Event) => this.change({ name: (target as HTMLInputElement).value })}
        />
      </pairs-field>
      ${BRAND_PICTURES.map((key) => pictureField(key, this.draft[key], (url) => this.change({ [key]: url })))}`;
  }

  private brandFile(brand: Brand): TemplateResult {
    const { error } = this.downloading;
    return html`<p class="theme-actions">
        <button class="button primary" @click=${() => this.downloading.run(() => downloadBrand(brand))}>
          Download the brand
        </button>
      </p>
      <pairs-field class="contents" .error=${error && `There is no file yet: ${error}`}></pairs-field>
      ${fileField({
        name: 'file',
        label: 'Open a brand file',
        accept: '.json,application/json',
        hint: 'It takes the place of what is in the editor.',
        use: async (file) => this.open(await readBrandFile(file)),
      })}
      ${arcade.online && html`<stored-brands class="stack" .brand=${brand} .onOpen=${(stored: Brand) => this.open(stored)}></stored-brands>`}`;
  }

  private startingPoint(brandColour?: string): TemplateResult {
    const { base, brand } = this.draft;
    return html`<div class="stack">
      <pairs-field>
        <label for="base-theme">Start from</label>
        <select
          id="base-theme"
          @change=${({ target }: Event) => this.change({ base: (target as HTMLSelectElement).value })}
        >
          ${Object.keys(this.page.themes).map((name) => html`<option .selected=${live(name === base)}>${name}</option>`)}
        </select>
      </pairs-field>
      ${tokenField(BRAND, { value: brand, colour: brandColour, onEdit: (value) => this.change({ brand: value }) })}
      ${this.identity()}
    </div>`;
  }

  private output(declarations: readonly string[]): TemplateResult {
    const body = declarations.join('\n  ') || '/* Change a token, or start from a theme or a colour. */';
    const css = `.my-theme {\n  ${body}\n}`;
    return html`<code-listing
        id="theme-css"
        class="listing"
        language="css"
        caption="my-theme.css"
        .code=${css}
      ></code-listing>
      <p class="theme-actions">
        <a class="button" download="my-theme.css" href="data:text/css,${encodeURIComponent(`${css}\n`)}"
          >Download</a
        >
        <button class="button quiet" @click=${() => this.replaceDraft(BLANK_DRAFT, 'The theme is reset.')}>
          Reset the theme
        </button>
      </p>`;
  }

  protected override render(): TemplateResult {
    const { sections, themes } = this.page;
    const { base, edits } = this.draft;
    const theme = themeOf(this.draft, themes[base] ?? {}, this.tokens);
    const { values, colours, declarations } = theme;
    const brand = brandOf(this.draft, theme);
    const warnings = contrastWarnings(colours);
    const field = (token: TokenRow): TemplateResult => {
      const warning = warnings.find(({ text }) => text === token.id);
      return tokenField(token, {
        value: edits[token.id] ?? values[token.id],
        colour: colours.get(token.id),
        warning: warning && `Its contrast is ${describe(warning)}`,
        onEdit: (value) => this.change({ edits: { ...this.draft.edits, [token.id]: value } }),
      });
    };
    return html`${this.startingPoint(colours.get(colourToken('brand')))}
      ${themePreview(this.page, brand, declarations)}
      <div class="stack">
        ${contrastReport(warnings)} ${this.brandFile(brand)} ${this.output(declarations)}
        <div id="theme-editor" class="stack">
          ${sections.map(
            ({ id, title, rows }) =>
              html`<h2 id=${id}><a class="anchor" href="#${id}">${title}</a></h2>
                ${rows.map(field)}`,
          )}
        </div>
      </div>`;
  }
}
