import { nothing } from 'lit';
import { button, LEADING } from '../../../kit/controls/buttons.js';
import type { RoomLoader } from '../room-loader.js';
import type { RoomSession } from '../room-session.js';
import type { Screen } from '../screen.js';
import { activityList } from './activities.js';
import { joinScreen } from './join.js';
import { message, wait } from './message.js';
import { passScreen } from './pass.js';
import { countdown, invitation } from './race.js';
import type { Words } from './words.js';

/** The button names the site, since the room's owner chose it and the arcade did not. */
function noGame({ activity, settings: { link = '' } }: RoomSession, { say }: Words): unknown {
  const game = activity?.game;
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
  const { current, form } = session ?? {};
  const race = current?.race;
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
      return session && form && joinScreen(form, session.settings, words, redraw);
    case 'pass':
      return form && passScreen(form, words);
    case 'loading-activities':
      return wait(say(current?.isOffline || current?.activities.hasFailed ? 'reconnecting' : 'opening'));
    case 'activities':
      return session && current && activityList(session, current, words);
    case 'no-deck':
      return message(say('noDeck'));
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
