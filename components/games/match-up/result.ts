import { html } from 'lit';
import { type Kept, resultScreen } from '../../kit/index.js';
import { formatTime } from '../../rules/index.js';
import { type MatchUpState, timerAt } from '../../rules/match-up/rules.js';
import { creatureOf } from './art/creatures.js';
import type { MatchUpScene } from './game.js';
import type { NameForm } from './name-form.js';
import { mascot } from './screens.js';
import { fastest, isSame, rankAfter, type Time } from './times.js';

/** A finished game's rank. A fixed deal has none, and only a guest gives a name. */
export interface Placing {
  readonly rank?: number;
  /** Why a game with a deck has none. */
  readonly unranked?: string;
  readonly nameForm?: NameForm;
}

/** Adds a guest's time to the browser's ranked list, and gives its rank there. */
export function joinRanking(ranking: Kept<Time[]>, own: readonly Time[], time: Time): number {
  const listed = ranking.value;
  // An older list lacks the times that were given no name.
  const missing = own.filter(
    (each) => each.difficulty === time.difficulty && !listed.some((other) => isSame(each, other)),
  );
  ranking.set(fastest([...listed, ...missing, time]));
  return rankAfter([...listed, ...missing], time);
}

/** Gives a time a name, or none. False if the list does not keep that time. */
export function sign(ranking: Kept<Time[]>, time: Time, name?: string): boolean {
  const times = ranking.value;
  const place = times.findLastIndex((each) => isSame(each, time));
  return place >= 0 && ranking.set(times.map((each, index) => (index === place ? { ...time, name } : each)));
}

export function result(
  state: MatchUpState,
  scene: MatchUpScene,
  { rank, unranked, nameForm }: Placing,
  lastMatch: unknown,
): unknown {
  const { table, difficulty } = state;
  const { say } = scene;
  const screen = resultScreen(scene, {
    art: mascot(scene, creatureOf(table.cards[table.matched.at(-1) ?? 0] ?? 0)),
    summary: html`<p class="final-time">
        ${formatTime(timerAt(state, table.turnedAt), true, scene.language)}
      </p>
      <p class="hint">${say('summary', { difficulty: say(difficulty), attempts: table.attempts })}</p>
      <p part="record">
        ${rank ? say(nameForm ? 'browserRank' : 'ownRank', { rank }) : (unranked ?? say('fixedDeal'))}
      </p>
      ${lastMatch}`,
    details: nameForm?.view(scene),
  });
  return html`<div class="content">${screen}</div>`;
}
