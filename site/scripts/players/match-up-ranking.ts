import { arcade } from '#arcade';
import { store, stored, storedNames } from '../../../components/elements/core/storage.js';
import { isRecord } from '../../../components/rules/game.js';
import { ownKey } from './belongings.js';

const timesAt = (key: string): Record<string, unknown>[] => [stored(key)].flat().filter(isRecord);

/** Match-up's ranking of guests is the browser's. This takes out the times that the player set as one. */
export function leaveMatchUpRanking(): void {
  const dates = timesAt(ownKey('match-up:times:')).map(({ date }) => date);
  const prefix = `${arcade.storagePrefix}match-up:ranking:`;
  for (const key of storedNames(prefix).map((difficulty) => prefix + difficulty))
    store(
      key,
      timesAt(key).filter(({ date }) => !dates.includes(date)),
    );
}
