import { store, storedRecord } from '../../elements/core/storage.js';

type Bests = Readonly<Record<string, unknown>>;

const points = (value: unknown): number => (typeof value === 'number' && value > 0 ? value : 0);

/** A player's bests as they stood when a game began: the higher of the page's and this browser's. */
export class LevelBests {
  private readonly remembered: Bests;

  constructor(
    private readonly storageKey: string,
    private readonly given: Bests,
  ) {
    this.remembered = storedRecord(storageKey);
  }

  /** Zero when there is none. */
  previous(board: string): number {
    return Math.max(points(this.remembered[board]), points(this.given[board]));
  }

  /** Keeps a level's points for later games, if they are this browser's best. */
  remember(board: string, earned: number): void {
    const latest = storedRecord(this.storageKey);
    if (earned > points(latest[board])) store(this.storageKey, { ...latest, [board]: earned });
  }
}
