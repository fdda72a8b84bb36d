import { arcade } from '#arcade';
import { customElement, query } from 'lit/decorators.js';
import '../../../components/elements/pairs-field/define.js';
import { ArcadeError } from '../../../components/client/request.js';
import type { EmojiBuilder } from '../../../components/elements/emoji-builder/emoji-builder.js';
import { checkNickname } from '../../../components/rules/nickname.js';
import { WRONG_PLAYER } from '../../scripts/arcade/arcade.js';
import { showFormError } from '../../scripts/page/form-errors.js';
import { sayFrom } from '../../scripts/page/say.js';
import { AccountForm, type Fields } from '../../scripts/players/account-form.js';
import { whyRefused } from '../../scripts/players/nickname.js';
import { stayWhile } from '../../scripts/players/session.js';
import english from './phrases.json' with { type: 'json' };

const say = sayFrom('registration', english);
const { player, online } = arcade;

/** Registers a guest, or edits a player's profile. It checks the nickname as it is typed. */
@customElement('registration-form')
export class RegistrationForm extends AccountForm {
  protected readonly refusedFields: Fields = {
    'invalid-name': 'username',
    'name-taken': 'username',
    'invalid-password': 'password',
    'empty-field': 'password',
  };

  @query('form') private readonly form!: HTMLFormElement;
  @query('[name=username]') private readonly nickname!: HTMLInputElement;
  @query('[name=username] ~ [slot=error]') private readonly nicknameError!: HTMLElement;
  @query('emoji-builder') private readonly builder!: EmojiBuilder;

  private readonly touched = new Set<EventTarget | null>();

  protected override firstUpdated(): void {
    // Drawn afresh, a guest's form would become the one that renames whoever is logged in.
    stayWhile((wasRefused) => !player || !wasRefused);
    // A static page comes with nothing filled in.
    this.nickname.value ||= player?.name ?? '';
    this.builder.defaultValue ||= player?.avatar;
    this.nickname.addEventListener('input', () => this.checkAsTyped());
    this.addEventListener('input', ({ target }) => this.touched.add(target));
    void this.skipIfReady();

    // The server puts any refusal of a plain form under the nickname.
    const refusal = this.nicknameError.textContent;
    const field = this.refusedFields[this.form.dataset.code ?? ''] ?? '';
    if (refusal) showFormError(this, refusal, this.querySelector<HTMLElement>(`[name="${field}"]`));
  }

  /** A player who was sent here for a password, and has one, goes straight on. */
  private async skipIfReady(): Promise<void> {
    const { needs, next } = Object.fromEntries(new FormData(this.form)) as Fields;
    const me = player && needs ? await online?.me().catch(() => undefined) : undefined;
    if (me?.hasPassword) location.replace(arcade.url(next || '/registration.php'));
  }

  private checkAsTyped(): void {
    const check = checkNickname(this.nickname.value);
    const message = check.ok || check.cause === 'empty' ? '' : whyRefused(check);
    this.form.dataset.code = '';
    // Written again, it would be read out at every letter.
    if (!message || message !== this.nicknameError.textContent.trim())
      showFormError(this, message, this.nickname);
  }

  protected async send({ username = '', password = '', needs = '', invite = '' }: Fields): Promise<void> {
    const check = checkNickname(username);
    if (!check.ok) throw new ArcadeError('invalid-name', whyRefused(check));
    const avatar = this.builder.value;
    try {
      // What was not touched here is left out, since it may have been changed elsewhere.
      await arcade.register({
        ...((this.touched.has(this.nickname) || check.name !== player?.name) && { username }),
        ...((this.touched.has(this.builder) || avatar !== player?.avatar) && { avatar }),
        password,
        needs,
        invite,
      });
    } catch (error) {
      const { code, message } = error as ArcadeError;
      // The shell has a link that helps with some refusals.
      this.form.dataset.code = code;
      const isOccupied = code === WRONG_PLAYER && !player && online;
      throw isOccupied ? new ArcadeError(code, say('othersLogOut', { refusal: message })) : error;
    }
  }
}
