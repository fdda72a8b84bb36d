import { arcade } from '#arcade';
import { find } from '../../../scripts/page/dom.js';
import { LatestRequest } from '../../../scripts/page/latest-request.js';
import { connectGame } from '../game-page.js';
import { submitAll, WAITING_SAVED } from '../../../scripts/scores/submit-waiting.js';
import { offerLogIn } from './log-in.js';
import { offerLogOut } from './log-out.js';

const game = find<HTMLElementTagNameMap['crash-game']>('.game');
const request = new LatestRequest();

/** A guest's figures are the ones that the element keeps. */
async function refreshFigures(): Promise<void> {
  if (!arcade.player) return;
  game.figures ??= null;
  const all = await request.answer(arcade.statistics().catch(() => undefined));
  const mine = all?.find(({ game }) => game === 'crash');
  if (mine)
    game.figures = { highScore: mine.bests[0]?.score ?? 0, played: mine.played, average: mine.average };
}

const { sendSettings } = connectGame({
  onRound: () => void refreshFigures(),
  onSaved() {
    void refreshFigures();
    // The arcade is answering, so this is the time for any earlier game that it missed.
    void submitAll();
  },
});

document.addEventListener(WAITING_SAVED, () => void refreshFigures());
void refreshFigures();

if (arcade.online && arcade.player) offerLogOut(game, arcade.online, sendSettings);
else if (arcade.online) offerLogIn(game, arcade.online);
