import { arcade } from '#arcade';
import '../../../components/elements/emoji-builder/define.js';
import type { EmojiBuilder } from '../../../components/elements/emoji-builder/emoji-builder.js';
import { checkNickname } from '../../../components/rules/nickname.js';
import english from '../../phrases/credentials.json' with { type: 'json' };
import type { ArcadeError } from '../../../components/client/request.js';
import { WRONG_PLAYER } from '../../scripts/arcade/arcade.js';
import { find, setUnavailable } from '../../scripts/page/dom.js';
import '../../scripts/page/every-page.js';
import { showFormError } from '../../scripts/page/form-errors.js';
import { sayFrom } from '../../scripts/page/say.js';
import { whyRefused } from '../../scripts/players/nickname.js';
import { stayWhile } from '../../scripts/players/session.js';

const say = sayFrom('credentials', english);
const { player } = arcade;
const form = find<HTMLFormElement>('form');
const nickname = find<HTMLInputElement>('#username');
const password = document.querySelector<HTMLInputElement>('#password');
const builder = find<EmojiBuilder>('emoji-builder');
const error = find('#error');
const submitButton = find('[type=submit]');
const touched = new Set<EventTarget | null>();
let isSending = false;

const FIELDS: Record<string, HTMLInputElement | null> = {
  'invalid-name': nickname,
  'name-taken': nickname,
  'invalid-password': password,
};

/** Puts a message under the field that it is about, or else above the button. That takes the focus. */
function showError(code: string, message: string): void {
  const field = FIELDS[code];
  form.dataset.code = code;
  showFormError(form, message, field);
  if (!field) submitButton.focus();
}

async function register(): Promise<void> {
  const check = checkNickname(nickname.value);
  if (!check.ok) return showError('invalid-name', whyRefused(check));
  // A second request would find the name taken by the first.
  if (isSending) return;
  setUnavailable(submitButton, (isSending = true));
  try {
    // What was not touched here is left out, since it may have been changed elsewhere.
    await arcade.register({
      ...((touched.has(nickname) || check.name !== player?.name) && { username: nickname.value }),
      ...((touched.has(builder) || builder.value !== player?.avatar) && { avatar: builder.value }),
      password: password?.value ?? '',
    });
    location.assign(arcade.url('/index.php'));
  } catch (failure) {
    const { code, message } = failure as ArcadeError;
    const isTaken = code === WRONG_PLAYER && !player && arcade.online;
    showError(code, isTaken ? say('logOutFirst', { refusal: message }) : message);
  }
  setUnavailable(submitButton, (isSending = false));
}

nickname.addEventListener('input', () => {
  const check = checkNickname(nickname.value);
  const message = check.ok || check.cause === 'empty' ? '' : whyRefused(check);
  // Written again, it would be read out at every letter.
  if (!message || message !== error.textContent.trim()) showError('invalid-name', message);
});

for (const type of ['input', 'change']) form.addEventListener(type, ({ target }) => touched.add(target));

form.addEventListener('submit', (event) => {
  event.preventDefault();
  void register();
});

// Drawn afresh, a guest's form would become the one that renames whoever is logged in.
stayWhile((wasRefused) => !player || !wasRefused);

// A static page comes with nothing filled in.
nickname.value ||= player?.name ?? '';
builder.defaultValue ||= player?.avatar;
if (error.textContent) showError(form.dataset.code ?? '', error.textContent);
