import { arcade } from '#arcade';
import '../../../components/emoji-builder/define.js';
import type { EmojiBuilder } from '../../../components/emoji-builder/emoji-builder.js';
import { checkNickname } from '../../../components/rules/nickname.js';
import type { ArcadeError } from '../arcade/arcade.js';
import { find, setUnavailable } from '../dom.js';
import '../every-page.js';

const form = find<HTMLFormElement>('form');
const nickname = find<HTMLInputElement>('#username');
const password = document.querySelector<HTMLInputElement>('#password');
const builder = find<EmojiBuilder>('emoji-builder');
const error = find('#error');
const submitButton = find('[type=submit]');
let isSending = false;

/** Puts a message under the field that it is about. */
function showError(code: string, message: string): HTMLInputElement {
  const field = (code === 'invalid-password' && password) || nickname;
  form.dataset.code = code;
  error.textContent = message;
  if (field.nextElementSibling !== error) field.after(error);
  for (const input of [nickname, password])
    input?.setAttribute('aria-invalid', String(Boolean(message) && input === field));
  return field;
}

async function register(): Promise<void> {
  const check = checkNickname(nickname.value);
  if (!check.ok) return showError('invalid-name', check.message).focus();
  // A second request would find the name taken by the first.
  if (isSending) return;
  setUnavailable(submitButton, (isSending = true));
  try {
    await arcade.register({
      username: nickname.value,
      avatar: builder.value,
      password: password?.value ?? '',
    });
    location.assign(arcade.url('/index.php'));
  } catch (failure) {
    const { code, message } = failure as ArcadeError;
    showError(code, message).focus();
  }
  setUnavailable(submitButton, (isSending = false));
}

nickname.addEventListener('input', () => {
  const check = checkNickname(nickname.value);
  showError('', check.ok || check.fault === 'empty' ? '' : check.message);
});

form.addEventListener('submit', (event) => {
  event.preventDefault();
  void register();
});

// A static page comes with nothing filled in.
nickname.value ||= arcade.player?.name ?? '';
builder.defaultValue ||= arcade.player?.avatar;
if (error.textContent) showError(form.dataset.code ?? '', error.textContent).focus();
