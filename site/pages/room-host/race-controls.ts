// One button takes the race from each phase to the next, so that the focus never has to move.
import { find, setUnavailable } from '../../scripts/page/dom.js';
import type { LiveRoom } from './live-room.js';
import { pressed } from './press.js';
import { say } from './say.js';

const NEXT = { lobby: 'start', countdown: 'finish', running: 'finish', finished: 'again' } as const;
/** A press that was meant for Finish, as the last player came in, must not sweep the podium away. */
const SETTLING_MS = 1500;

export function connectRaceControls(live: LiveRoom): void {
  const [advance, leave] = [find('#advance'), find('#leave')];
  const { routes } = live;
  let timer: number | undefined;

  live.watch(
    ({ standings, hosting }) => ({
      phase: standings.race?.phase ?? ('lobby' as const),
      isClosed: hosting.room.isClosed,
    }),
    ({ phase, isClosed }) => {
      advance.textContent = say(NEXT[phase]);
      setUnavailable(advance, isClosed || phase === 'countdown' || phase === 'finished');
      clearTimeout(timer);
      if (phase === 'finished')
        timer = window.setTimeout(() => setUnavailable(advance, isClosed), SETTLING_MS);

      if (phase === 'lobby' && document.activeElement === leave) advance.focus();
      leave.hidden = phase === 'lobby';
      leave.textContent = say(phase === 'finished' ? 'toLobby' : 'callOff');
    },
  );

  advance.onclick = pressed(async () => {
    const isRunning = live.state.standings.race?.phase === 'running';
    await live.act(isRunning ? routes.finishRace() : routes.startRace());
  });
  leave.onclick = pressed(() => live.act(routes.dropRace()));
}
