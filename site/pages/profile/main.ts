import { arcade } from '#arcade';
import '../../../components/elements/emoji-builder/define.js';
import type { EmojiBuilder } from '../../../components/elements/emoji-builder/emoji-builder.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/pairs-icon/define.js';
import { find } from '../../scripts/page/dom.js';
import '../../scripts/page/every-page.js';
import { stayWhile } from '../../scripts/players/session.js';
import { connectAccountForms, connectProfileForms } from './account.js';
import { showStatistics } from './statistics.js';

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
