import { arcade } from '#arcade';
import type { CrashGame } from '../../../components/games/crash/crash-game.js';
import '../../../components/games/crash/define.js';
import { crashRules } from '../../../components/rules/crash/rules.js';
import { offerLogIn } from '../games/crash/log-in.js';
import { offerLogOut } from '../games/crash/log-out.js';
import { Standings } from '../games/crash/standings.js';
import { find } from '../page/dom.js';
import { connectGame } from '../play/game-page.js';
import { ScoreActions } from '../scores/score-actions.js';
import { submitAll, WAITING_SAVED } from '../scores/submit-waiting.js';

const game = find<CrashGame>('crash-game');
const standings = new Standings(game);
const actions = new ScoreActions({
  onSaved() {
    standings.refresh();
    // The arcade is answering, so this is the time for any earlier game that it missed.
    void submitAll();
  },
});

const { sendSettings } = connectGame(game, crashRules, {
  onRound: () => void standings.refreshFigures(),
  onOver(finished) {
    actions.offer(finished);
    if (!arcade.player || !finished.submission) standings.refresh();
  },
});

game.addEventListener('pairs-crash-board', () => void standings.refreshLeaders());
document.addEventListener(WAITING_SAVED, () => standings.refresh());
standings.refresh();

if (arcade.online && arcade.player) offerLogOut(game, arcade.online, sendSettings);
else if (arcade.online) offerLogIn(game, arcade.online);
