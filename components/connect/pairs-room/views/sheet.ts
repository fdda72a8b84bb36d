import { nothing } from 'lit';
import { button, LEADING } from '../../../kit/controls/buttons.js';
import type { RoomLoader } from '../room-loader.js';
import type { RoomSession } from '../room-session.js';
import type { Screen } from '../screen.js';
import { joinScreen } from './join.js';
import { message, wait } from './message.js';
import { countdown, invitation } from './race.js';
import type { Words } from './words.js';

/** The button names the site, since the room's owner chose it and the arcade did not. */
function noGame({ game, settings: { link = '' } }: RoomSession, { say }: Words): unknown {
  const site = /^https?:\/\/([^/]+)/.exec(link)?.[1];
  return game?.fault === 'gameElsewhere' && site
    ? message(say('gameLinked'), button(say('playAt', { site }), link, LEADING))
    : message(say(game?.fault ?? 'gameFailed'));
}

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
      return session && noGame(session, words);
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
