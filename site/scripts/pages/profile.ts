import { arcade } from '#arcade';
import '../../../components/elements/emoji-builder/define.js';
import type { EmojiBuilder } from '../../../components/elements/emoji-builder/emoji-builder.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/score-table/define.js';
import type { GameStatistics } from '../../../server/protocol.js';
import type { ArcadeError } from '../arcade/arcade.js';
import { find } from '../page/dom.js';
import '../page/every-page.js';
import { listedGames } from '../leaderboard/listed-games.js';
import { stayWhile } from '../players/presence.js';
import { connectAccountForms, connectProfileForms } from '../profile/account.js';
import { addCard, showStatistics } from '../profile/statistics.js';

function showAll(all: readonly GameStatistics[]): void {
  for (const summary of listedGames()) {
    const statistics = all.find(({ game }) => game === summary.game);
    if (statistics) showStatistics(summary, statistics);
  }
}

function showFailure({ message }: ArcadeError): void {
  for (const place of document.querySelectorAll('[data-scores]')) place.textContent = message;
}

const { player, online } = arcade;
if (player) {
  // Forms are not swapped under someone's hands: whoever finished one would act on the new player.
  stayWhile((wasRefused) => !wasRefused);
  find<HTMLImageElement>('#main img[data-avatar]').src = arcade.avatarUrl(player.avatar);
  find<EmojiBuilder>('emoji-builder').defaultValue = player.avatar;
  connectProfileForms();
  if (online) connectAccountForms(online);
  for (const game of listedGames()) if (game.isExtra) addCard(game);
  arcade.statistics().then(showAll, showFailure);
}
