import { arcade } from '#arcade';
import '../../../components/elements/emoji-builder/define.js';
import type { EmojiBuilder } from '../../../components/elements/emoji-builder/emoji-builder.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/pairs-icon/define.js';
import { find } from '../page/dom.js';
import '../page/every-page.js';
import { stayWhile } from '../players/presence.js';
import { connectAccountForms, connectProfileForms } from '../profile/account.js';
import { showStatistics } from '../profile/statistics.js';

const { player, online } = arcade;
if (player) {
  // Forms are not swapped under someone's hands: whoever finished one would act on the new player.
  stayWhile((wasRefused) => !wasRefused);
  find<HTMLImageElement>('#main img[data-avatar]').src = arcade.avatarUrl(player.avatar);
  find<EmojiBuilder>('emoji-builder').defaultValue = player.avatar;
  connectProfileForms();
  if (online) connectAccountForms(online);
  showStatistics();
}
