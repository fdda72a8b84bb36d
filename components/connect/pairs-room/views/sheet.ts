import { nothing } from 'lit';
import { button, LEADING } from '../../../kit/controls/buttons.js';
import type { Connection } from '../connection.js';
import type { Screen } from '../screen.js';
import { joinScreen } from './join.js';
import { message, wait } from './message.js';
import { countdown, invitation } from './race.js';
import type { Words } from './words.js';

/** What shows in place of the game. */
export function sheet(
  screen: Screen,
  connection: Connection | undefined,
  words: Words,
  redraw: () => void,
): unknown {
  const { visit, fault = 'failed', gameFault = 'gameFailed', poller } = connection ?? {};
  const race = visit?.seat?.race;
  const { say } = words;
  switch (screen) {
    case 'no-room':
      return message(say('noRoom'));
    case 'opening':
      return wait(say('opening'));
    case 'not-opened':
      return message(
        say(fault),
        poller?.hasFailed ? button(say('retry'), () => poller.soon(), LEADING) : nothing,
      );
    case 'closed':
      return message(say('closed'));
    case 'no-game':
      return message(say(gameFault));
    case 'join':
      return visit && joinScreen(visit, words, redraw);
    case 'loading-game':
      return wait(say('loadingGame'));
    case 'countdown':
      return race && countdown(race, words);
    case 'invitation':
      return race && invitation(race, words);
    case 'game':
      return nothing;
  }
}
