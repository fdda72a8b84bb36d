import { nothing } from 'lit';
import { button, LEADING } from '../../../kit/controls/buttons.js';
import type { RoomLoader } from '../room-loader.js';
import type { Screen } from '../screen.js';
import { joinScreen } from './join.js';
import { message, wait } from './message.js';
import { countdown, invitation } from './race.js';
import type { Words } from './words.js';

/** What shows in place of the game. */
export function sheet(
  screen: Screen,
  loader: RoomLoader | undefined,
  words: Words,
  redraw: () => void,
): unknown {
  const { session, fault = 'failed', poller } = loader ?? {};
  const race = session?.current?.race;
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
      return message(say(session?.game?.fault ?? 'gameFailed'));
    case 'join':
      return session && joinScreen(session, words, redraw);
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
