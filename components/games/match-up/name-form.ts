import { html, nothing } from 'lit';
import { button, type Kept } from '../../kit/index.js';
import { checkNickname } from '../../rules/index.js';
import type { MatchUpScene } from './game.js';

const FAULTS = {
  empty: 'nameEmpty',
  'too-long': 'nameTooLong',
  'too-many-marks': 'nameTooLong',
  invisible: 'nameInvalid',
  'invalid-character': 'nameInvalid',
} as const;

/** A guest's name for the ranked list. It is kept as it is typed, so that no way of leaving can drop it. */
export class NameForm {
  private text = '';
  /** The name that the time is listed under. */
  private listed?: string;
  /** The last good name that was whole: the one offered, or one that the player typed and then left. */
  private lastWhole?: string;
  private status?: (typeof FAULTS)[keyof typeof FAULTS] | 'notYou' | 'saved' | 'notSaved';

  /** Starts from the name that was `last` given. `sign` puts a name to the time, and says whether it was kept. */
  constructor(
    private readonly last: Kept<unknown>,
    private readonly sign: (name?: string) => boolean,
    private readonly onChange: () => void,
  ) {
    const check = checkNickname(typeof last.value === 'string' ? last.value : '');
    if (!check.ok) return;
    this.text = this.listed = this.lastWhole = check.name;
    this.status = 'notYou';
    sign(check.name);
  }

  view({ say }: MatchUpScene): unknown {
    const { status, text } = this;
    const isSaved = status === 'saved';
    // A fault is announced as it appears, and would be said again as the field's description.
    const field = html`<label for="name">${say('yourName')}</label>
      <input
        id="name"
        autocomplete="nickname"
        enterkeyhint="done"
        spellcheck="false"
        aria-describedby=${status === 'notYou' ? 'name-status' : nothing}
        aria-invalid=${Object.values(FAULTS).some((fault) => fault === status)}
        .value=${text}
        @click=${(event: Event) => status === 'notYou' && (event.target as HTMLInputElement).select()}
        @input=${(event: Event) => this.type((event.target as HTMLInputElement).value)}
        @change=${() => (this.lastWhole = this.listed)}
      />
      ${button(say('save'), () => this.save())}`;
    const submit = (event: Event): void => {
      event.preventDefault();
      this.save();
    };
    // A sandboxed frame fires no `submit`.
    const onKey = (event: KeyboardEvent): unknown =>
      event.key === 'Enter' &&
      !event.isComposing &&
      event.target instanceof HTMLInputElement &&
      submit(event);
    const tone = status === 'notYou' ? 'hint' : 'fault';
    return html`<form @submit=${submit} @keydown=${onKey}>
      ${isSaved ? nothing : field}
      <p id="name-status" class=${isSaved ? '' : tone} role="status">
        ${status && say(status, { name: this.listed ?? text })}
      </p>
    </form>`;
  }

  private type(text: string): void {
    const check = checkNickname(text);
    this.text = text;
    this.status = undefined;
    if (check.ok) this.listed = check.name;
    else if (check.cause === 'empty') this.listed = undefined;
    else {
      // "O" was valid on the way to "O'Brien", but it is nobody's name.
      this.listed = this.lastWhole;
      this.status = FAULTS[check.cause];
    }
    this.sign(this.listed);
    this.last.set(this.listed);
    this.onChange();
  }

  private save(): void {
    if (this.status === 'saved') return;
    const check = checkNickname(this.text);
    if (check.ok) this.status = this.sign(check.name) ? 'saved' : 'notSaved';
    else this.status = FAULTS[check.cause];
    this.onChange();
  }
}
