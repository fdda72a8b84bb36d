import { arcade } from '#arcade';
import type { EmojiBuilder } from '../../../components/elements/emoji-builder/emoji-builder.js';
import type { PairsDialog } from '../../../components/elements/pairs-dialog/pairs-dialog.js';
import type { Me } from '../../../components/protocol/arcade.js';
import type { ArcadeError } from '../../../components/client/request.js';
import type { Online } from '../../scripts/arcade/arcade.js';
import { deleteUnusedMedia } from '../../scripts/decks/draft-media.js';
import { create, find } from '../../scripts/page/dom.js';
import { showFormError } from '../../scripts/page/form-errors.js';
import { forgetPlayer } from '../../scripts/players/player-storage.js';
import { say } from './say.js';

/**
 * Runs a form's work one submission at a time, and shows what it answers or why it failed. `controls` has the control
 * that a refusal is about, by its code.
 */
function onSubmit(
  selector: string,
  work: () => Promise<string | void>,
  controls: Record<string, HTMLElement> = {},
): void {
  const form = find(selector);
  const status = find('[role=status]', form);
  let isBusy = false;
  const report = (text: string | void, code?: string): void => {
    const control = controls[code ?? ''];
    isBusy = false;
    showFormError(form, (control && text) || '', control);
    status.textContent = (!control && text) || '';
    status.classList.toggle('error', Boolean(code));
  };
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    work().then(report, ({ code, message }: ArcadeError) => report(message, code));
  });
}

const goHome = (): void => location.assign(arcade.url('/index.php'));

export function connectProfileForms(): void {
  onSubmit('#avatar-form', async () => {
    const avatar = find<EmojiBuilder>('emoji-builder').value;
    await arcade.register({ avatar });
    for (const image of document.querySelectorAll<HTMLImageElement>('img[data-avatar]'))
      image.src = arcade.avatarUrl(avatar);
    return say('avatarSaved');
  });

  onSubmit('#download-form', async () => {
    const file = new Blob([JSON.stringify(await arcade.personalData())], { type: 'application/json' });
    create('a', { href: URL.createObjectURL(file), download: 'pairs-arcade-data.json' }).click();
  });

  find('#delete').addEventListener('click', () => (find<PairsDialog>('#delete-warning').open = true));
  onSubmit('#delete-form', async () => {
    await arcade.deleteProfile();
    forgetPlayer();
    await deleteUnusedMedia();
    goHome();
  });

  for (const button of document.querySelectorAll('[data-cancel]')) {
    button.addEventListener('click', () => ((button.closest('pairs-dialog') as PairsDialog).open = false));
  }
}

export function connectAccountForms(online: Online): void {
  const [current, password] = [find<HTMLInputElement>('#current'), find<HTMLInputElement>('#password')];
  const showPasswordForm = (hasPassword: boolean): void => {
    (current.parentElement as HTMLElement).hidden = !hasPassword;
    find('#password-form [type=submit]').textContent = say(hasPassword ? 'changePassword' : 'addPassword');
  };
  const showAccount = ({ hasPassword, isModerator }: Me): void => {
    showPasswordForm(hasPassword);
    find('#moderate').hidden = !isModerator;
  };
  // If the arcade cannot say, the full form stays, and works either way.
  online.me().then(showAccount, () => undefined);

  const changePassword = async (): Promise<string> => {
    await online.changePassword(current.value, password.value);
    current.value = password.value = '';
    showPasswordForm(true);
    return say('passwordSaved');
  };
  onSubmit('#password-form', changePassword, { 'wrong-password': current, 'invalid-password': password });

  onSubmit('#logout-form', async () => {
    if ((await online.me()).hasPassword) await online.logOut().then(goHome);
    else find<PairsDialog>('#logout-warning').open = true;
  });
  onSubmit('#logout-anyway-form', () => online.logOut().then(goHome));
}
