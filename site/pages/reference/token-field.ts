import { formatHex, formatHex8 } from 'culori/fn';
import type { PairsField } from '../../../components/index.js';
import { find } from '../../scripts/page/dom.js';

const plain = (colour: string): string => formatHex8(colour)?.replace(/ff$/, '') ?? colour;

/** A token's text box in the theme editor, with a picker beside it if it is a colour. */
export class TokenField {
  private readonly input: HTMLInputElement;
  private readonly picker: HTMLInputElement | null;
  private readonly warning: HTMLElement;

  constructor(
    private readonly row: PairsField,
    onEdit: (name: string, value: string) => void,
  ) {
    this.input = find('[type=text]', row);
    this.picker = row.querySelector('[type=color]');
    this.warning = find('.warning', row);
    row.addEventListener('input', ({ target }) => onEdit(this.name, (target as HTMLInputElement).value));
  }

  get name(): string {
    return this.input.name;
  }

  get defaultValue(): string {
    return this.input.defaultValue;
  }

  /** How it follows from other tokens while it is unset, as CSS. */
  get follows(): string {
    return this.input.dataset.follows || 'initial';
  }

  get isColour(): boolean {
    return this.picker !== null;
  }

  /** What is wrong with a value, if anything. Nothing typed is no fault. */
  problem(value: string): string | undefined {
    const { property = '' } = this.input.dataset;
    return !value || CSS.supports(property, value) ? undefined : `needs a valid ${property}`;
  }

  /** `colour` is what it comes to, whether it is set or not, and `warning` what is unwise about it. */
  show(set: string | undefined, colour?: string, warning = ''): void {
    const value = set ?? (colour ? plain(colour) : this.defaultValue);
    const problem = this.problem(value);
    if (this.input.value !== value) this.input.value = value;
    this.row.error = problem && `This ${problem}.`;
    this.warning.textContent = warning;
    if (this.picker) this.picker.value = formatHex(colour) ?? '#000000';
  }
}
