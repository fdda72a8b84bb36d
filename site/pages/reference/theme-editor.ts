import type { PairsField } from '../../../components/index.js';
import { create, find } from '../../scripts/page/dom.js';
import { brandColours } from './brand.js';
import { contrastWarnings, core, LEAST_CONTRAST, type Warning } from './contrast.js';
import { showCode } from './listings.js';
import { BLANK_DRAFT, type Draft, loadDraft, saveDraft } from './theme-draft.js';
import { TokenField } from './token-field.js';

type Values = Readonly<Record<string, string>>;

// Rounded down, so that a near miss does not read as a pass.
const describe = ({ ground, ratio }: Warning): string =>
  `${(Math.floor(ratio * 10) / 10).toFixed(1)}:1 on ${ground}, and needs ${LEAST_CONTRAST}:1.`;

/** Lets a designer edit tokens on a live preview, and keeps the CSS for their theme up to date. */
export class ThemeEditor {
  private readonly preview = find('#preview');
  private readonly baseChoice = find<HTMLSelectElement>('#base-theme');
  private readonly brandField = new TokenField(find<PairsField>('#brand'), (_, brand) =>
    this.change({ ...this.draft, brand }),
  );
  private readonly fields = Array.from(
    find('#theme-editor').querySelectorAll('pairs-field'),
    (row) => new TokenField(row, (name, value) => this.edit(name, value)),
  );
  private draft = loadDraft();

  constructor() {
    this.baseChoice.addEventListener('change', () =>
      this.change({ ...this.draft, base: this.baseChoice.value }),
    );
    find('#reset-theme').addEventListener('click', () => this.change(BLANK_DRAFT));
    this.show();
  }

  private edit(name: string, value: string): void {
    this.change({ ...this.draft, edits: { ...this.draft.edits, [name]: value } });
  }

  private change(draft: Draft): void {
    this.draft = draft;
    find('#not-kept').hidden = saveDraft(draft);
    this.show();
  }

  /** What each colour token comes to, with some set. It may follow from others, so the browser is asked. */
  private resolveColours(values: Values): Map<string, string> {
    const probe = document.body.appendChild(create('div', { hidden: true }));
    for (const [name, value] of Object.entries(values)) probe.style.setProperty(name, value);
    const resolve = ({ name, follows, defaultValue }: TokenField): [string, string] => {
      const colour = `var(${name}, var(--follows, ${defaultValue}))`;
      probe.style.setProperty('--follows', follows);
      // Mixing a colour with itself gives it in sRGB, however it was written.
      probe.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
      return [name, getComputedStyle(probe).color];
    };
    const colours = new Map(this.fields.filter(({ isColour }) => isColour).map(resolve));
    probe.remove();
    return colours;
  }

  /** The tokens that are set before the edits. */
  private startingValues(): Values {
    const { base, brand } = this.draft;
    const theme = [...this.baseChoice.options].find(({ value }) => value === base);
    const values = JSON.parse(theme?.dataset.values ?? '{}') as Values;
    this.baseChoice.selectedIndex = theme?.index ?? 0;
    if (!brand || this.brandField.problem(brand)) return values;
    return { ...values, ...brandColours(this.resolveColours({ ...values, [core('brand')]: brand })) };
  }

  private show(): void {
    const { brand, edits } = this.draft;
    const values = { ...this.startingValues() };
    const lines: string[] = [];
    this.preview.removeAttribute('style');
    for (const field of this.fields) {
      const { name } = field;
      const problem = field.problem(edits[name] ?? '');
      if (problem) lines.push(`/* ${name} ${problem}. */`);
      else if (edits[name]) values[name] = edits[name];
      // A token that is left unset goes on following the others.
      if (!values[name]) continue;
      this.preview.style.setProperty(name, values[name]);
      lines.push(`${name}: ${values[name]};`);
    }
    const colours = this.resolveColours(values);
    const warnings = contrastWarnings(colours);
    for (const field of this.fields) {
      const warning = warnings.find(({ text }) => text === field.name);
      const value = edits[field.name] ?? values[field.name];
      field.show(value, colours.get(field.name), warning && `Its contrast is ${describe(warning)}`);
    }
    this.brandField.show(brand, colours.get(core('brand')));
    showWarnings(warnings);
    showCss(lines);
  }
}

function showWarnings(warnings: readonly Warning[]): void {
  const count = warnings.length > 1 ? `${warnings.length} pairs of colours are` : 'One pair of colours is';
  const verdict = warnings.length
    ? `${count} too faint to read.`
    : 'All text has enough contrast for WCAG AA.';
  const status = find('#contrast [role=status]');
  // Written again, it would be read out again.
  if (status.textContent !== verdict) status.textContent = verdict;
  status.classList.toggle('error', warnings.length > 0);
  find('#contrast ul').replaceChildren(
    ...warnings.map((warning) =>
      create('li', {}, create('a', { href: `#${warning.text}` }, warning.text), ` is ${describe(warning)}`),
    ),
  );
}

function showCss(lines: readonly string[]): void {
  const body = lines.length ? lines : ['/* Change a token, or start from a theme or a colour. */'];
  const css = `.my-theme {\n  ${body.join('\n  ')}\n}`;
  showCode(find('#theme-css code'), css);
  find<HTMLAnchorElement>('#download-theme').href = `data:text/css,${encodeURIComponent(`${css}\n`)}`;
}
