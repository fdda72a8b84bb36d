import { arcade } from '#arcade';
import type { CrashGame } from '../../../../components/games/crash/crash-game.js';
import english from '../../../phrases/credentials.json' with { type: 'json' };
import {
  type ArcadeError,
  type Credentials,
  type Online,
  WRONG_PLAYER,
} from '../../../scripts/arcade/arcade.js';
import { find, setUnavailable } from '../../../scripts/page/dom.js';
import { sayFrom } from '../../../scripts/page/say.js';
import { Cover } from './cover.js';

const say = sayFrom('credentials', english);

function connectForm(cover: Cover, panel: string, send: (credentials: Credentials) => Promise<void>): void {
  const form = find<HTMLFormElement>(`[data-panel=${panel}]`, cover.box);
  const name = find<HTMLInputElement>('[name=username]', form);
  const password = find<HTMLInputElement>('[name=password]', form);
  const submitButton = find('[type=submit]', form);
  let isSending = false;

  async function submit(): Promise<void> {
    // A second sign-up would find the name taken by the first.
    if (isSending) return;
    if (!name.value.trim()) return cover.showError(say('noNickname'), name);
    if (!password.value) return cover.showError(say('noPassword'), password);
    cover.showError('');
    setUnavailable(submitButton, (isSending = true));
    try {
      await send({ username: name.value, password: password.value });
      // The navbar changes too, and password managers take a new page as the sign of success.
      location.reload();
    } catch (failure) {
      const { code, message, isTemporary } = failure as ArcadeError;
      const field = code.endsWith('-password') ? password : name;
      cover.showError(message, isTemporary || code === WRONG_PLAYER ? undefined : field);
      setUnavailable(submitButton, (isSending = false));
    }
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void submit();
  });
}

/** A guest's first screen: log in, sign up or play as a guest. */
export function offerLogIn(game: CrashGame, online: Online): void {
  const cover = new Cover(game);
  connectForm(cover, 'log-in', (credentials) => online.logIn(credentials));
  connectForm(cover, 'sign-up', (credentials) => arcade.register(credentials));
  game.addEventListener('pairs-crash-account', () => void cover.show('menu'));

  const register = find<HTMLAnchorElement>('[data-register]', game);
  register.addEventListener('click', (event) => {
    // It opens a new tab when the score could not be stored, and so would not survive a reload.
    if (register.target) return;
    event.preventDefault();
    void cover.show('sign-up');
  });

  // Someone quick may have reached a button before this script arrived.
  if (!cover.box.contains(document.activeElement)) void cover.show('menu');
}
