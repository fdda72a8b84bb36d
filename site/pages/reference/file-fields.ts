import { html, nothing, type TemplateResult } from 'lit';
import { BRAND_LIMITS, type BrandPicture } from '../../../components/rules/brand.js';
import type { PairsField } from '../../../components/elements/pairs-field/pairs-field.js';
import { readPicture } from './brand-file.js';

interface FileField {
  readonly name: string;
  readonly label: string;
  readonly accept: string;
  readonly hint: string;
  /** If this fails, the field says why. */
  readonly use: (file: File) => Promise<void>;
}

async function useChosen(input: HTMLInputElement, use: FileField['use']): Promise<void> {
  const [file] = input.files ?? [];
  if (!file) return;
  const field = input.closest('pairs-field') as PairsField;
  // Otherwise the same file, once mended, could not be chosen again.
  input.value = '';
  await use(file).then(
    () => field.report(''),
    ({ message }: Error) => field.report(`${file.name} was not used: ${message}`),
  );
}

/** A file input, with its label as the button. */
export const fileField = (
  { name, label, accept, hint, use }: FileField,
  beside: unknown = nothing,
): TemplateResult =>
  html`<pairs-field>
    <div class="theme-actions">
      <input
        id="brand-${name}"
        name=${name}
        class="unseen"
        type="file"
        accept=${accept}
        @change=${({ target }: Event) => useChosen(target as HTMLInputElement, use)}
      />
      <label class="button" for="brand-${name}">${label}</label>
      ${beside}
    </div>
    <p slot="hint" class="hint">${hint}</p>
  </pairs-field>`;

const PICTURES = {
  logo: { noun: 'logo', advice: 'It is shown on the surface colour.' },
  cardBack: { noun: 'card back', advice: 'It covers the card, so keep what matters in the middle.' },
};

export function pictureField(
  name: BrandPicture,
  url: string,
  onChange: (url: string) => void,
): TemplateResult {
  const { noun, advice } = PICTURES[name];
  const { pictureKilobytes, picturePixels } = BRAND_LIMITS;
  const remove = (): void => {
    onChange('');
    document.getElementById(`brand-${name}`)?.focus();
  };
  const chosen = html`<img src=${url} alt="Your ${noun}" />
    <button class="button quiet" aria-label="Remove the ${noun}" @click=${remove}>Remove</button>`;
  return fileField(
    {
      name,
      label: `Choose a ${noun}`,
      accept: 'image/svg+xml,image/png,image/jpeg,image/webp,image/gif',
      hint: `SVG, PNG, JPEG, WebP or GIF, up to ${pictureKilobytes} KB and ${picturePixels} pixels a side. ${advice}`,
      use: async (file) => onChange(await readPicture(name, file)),
    },
    url ? chosen : nothing,
  );
}
