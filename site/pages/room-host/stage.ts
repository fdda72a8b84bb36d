// What the audience sees, and what a screen reader hears of it.
import { render } from 'lit';
import type { Standings } from '../../../components/protocol/rooms.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { find } from '../../scripts/page/dom.js';
import { say as sayOfRooms } from '../../scripts/rooms/say.js';
import type { LiveRoom } from './live-room.js';
import { lobby } from './lobby.js';
import { podium, sayPodium } from './podium.js';
import { say } from './say.js';
import { countdown, track } from './track.js';

function connectBanner(live: LiveRoom): void {
  const { game, gameTitle } = live.room;
  const listed = listedGames().find((each) => each.game === game);
  find('#game-title').textContent = listed?.title ?? gameTitle;
  live.watch(
    ({ hosting }) => hosting.room.title,
    (title) => {
      find('#room-title').textContent = title;
      document.title = sayOfRooms('pageTitle', { title });
    },
  );
}

/** Each scene watches only what it shows, so that nothing else draws it again. */
function connectScenes(live: LiveRoom): void {
  const { room } = live;
  const show = (scene: unknown): unknown => scene && render(scene, find('#scene'));
  live.watch(
    ({ standings }) => standings.race?.phase ?? 'lobby',
    (phase) => (find('#stage').dataset.phase = phase),
  );
  live.watch(
    ({ standings, hosting, board }) => !standings.race && { members: hosting.members, rows: board.rows },
    (shown) => show(shown && lobby(room, shown.members, shown.rows)),
  );
  live.watch(
    ({ standings: { race, now } }) => race?.phase === 'countdown' && Math.ceil((race.startsAt - now) / 1000),
    (seconds) => show(seconds && countdown(seconds)),
  );
  live.watch(
    ({ standings: { race, racers, total, finished } }) =>
      race?.phase === 'running' && { racers, total, finished },
    (shown) => show(shown && track(room, shown)),
  );
  live.watch(
    ({ standings: { race, racers } }) => race?.phase === 'finished' && racers.filter(({ place }) => place),
    (racers) => show(racers && podium(room, racers)),
  );
}

/** A race has four things to say, however many play. The lanes can be read at any time. */
function connectCommentary(live: LiveRoom): void {
  function news({ race, racers, finished }: Standings): string {
    if (!race) return say('heardLobby');
    if (race.phase === 'countdown') return say('heardCountdown');
    if (race.phase === 'finished') return sayPodium(live.room, racers);
    return say(finished ? 'heardFirst' : 'go');
  }
  let isFirst = true;
  live.watch(
    ({ standings }) => news(standings),
    (text) => {
      if (!isFirst) find('#commentary').textContent = text;
      isFirst = false;
    },
  );
}

function connectFullScreen(): void {
  const button = find('#full-screen');
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  document.addEventListener('fullscreenchange', () =>
    button.setAttribute('aria-pressed', String(Boolean(document.fullscreenElement))),
  );
}

export function connectStage(live: LiveRoom): void {
  connectBanner(live);
  connectScenes(live);
  connectCommentary(live);
  connectFullScreen();
}
