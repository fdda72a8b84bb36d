import type { ReactiveController, ReactiveElement } from 'lit';
import { ownPrefix, SafeStorage } from '../../platform/storage.js';
import { GUEST } from '../../rules/profile.js';
import type { Preset } from '../game.js';
import type { Play } from './play.js';

export type StoringHost = ReactiveElement & { readonly storagePrefix: string; readonly playerId?: string };

/** One thing that is kept in this browser. It is read afresh each time, since another tab may change it. */
export interface Kept<Value> {
  readonly value: Value;
  /** False if storage refuses it. It then lasts for the visit. */
  set(value: Value): boolean;
}

/** Makes a valid value of whatever storage holds, which may be nothing or rubbish. */
type Reader<Value> = (raw: unknown) => Value;

/** A whole number of points, levels or games. Anything else counts as none. */
export const readCount = (raw: unknown): number => (Number.isSafeInteger(raw) ? Math.max(0, Number(raw)) : 0);

/** The highest of a list of points, first to last. */
export function readTop(raw: unknown, places: number): number[] {
  const scores = Array.isArray(raw) ? raw.map(readCount).filter(Boolean) : [];
  return scores.sort((one, other) => other - one).slice(0, places);
}

/** Such a list, with a best from elsewhere unless it has that score already. */
export const topWithBest = (top: readonly number[], best: number | undefined, places: number): number[] =>
  readTop(top.includes(best ?? 0) ? top : [...top, best], places);

/** What a game keeps in this browser. A replay changes none of it. */
export class Records implements ReactiveController {
  private readonly storage = new SafeStorage();
  private playerId?: string;

  constructor(
    private readonly host: StoringHost & { readonly recording?: unknown; readonly preset?: Preset | null },
    private readonly play: Pick<Play, 'rules' | 'recording' | 'isUnderWay' | 'round' | 'whyUnranked'>,
  ) {
    host.addController(this);
  }

  /** Whether the game on show, or else the next, is played by nobody in particular. */
  get isGuest(): boolean {
    return (this.ownerId || GUEST) === GUEST;
  }

  /** False of an unranked game under a ranked preset, as in a room that could not be reached. It sets no best. */
  get counts(): boolean {
    return !(this.host.preset?.ranked && this.play.whyUnranked);
  }

  /** Whether the page keeps the bests of games like this one. Their records go apart from any that it cannot know of. */
  get isOnBoards(): boolean {
    return Boolean(!this.play.whyUnranked && this.play.round?.bests);
  }

  /**
   * As a player's game begins, their bests by its round. They replace the ranked records, which may have been voided or held.
   * Undefined for a guest, and for a resumed game, whose round is out of date.
   */
  get dealtBests(): Record<string, number> | undefined {
    const { round, recording } = this.play;
    if (this.isGuest || !round?.bests || recording?.moves.length) return undefined;
    const bests = { ...round.bests };
    for (const [board, points] of (round.waitingEntries ?? []).flatMap((each) => Object.entries(each)))
      bests[board] = Math.max(bests[board] ?? 0, points);
    return bests;
  }

  /** A game stays with the player who began it, but a guest who registers takes it along. */
  private get ownerId(): string | undefined {
    return this.play.recording && this.playerId !== GUEST ? this.playerId : this.host.playerId;
  }

  /**
   * Something of the player's. `formerName` is for one that used to be stored under the player's name: a page that now
   * gives that name as the id still finds it.
   */
  own<Value>(name: string, read: Reader<Value>, formerName?: (player: string) => string): Kept<Value> {
    const former = this.isGuest ? undefined : formerName?.(String(this.ownerId));
    return this.at(this.keyOf(name), (raw) =>
      raw === undefined && former ? this.shared(former, read).value : read(raw),
    );
  }

  /** Something of the browser's, whoever is playing. */
  shared<Value>(name: string, read: Reader<Value>): Kept<Value> {
    return this.at(`${this.host.storagePrefix}${this.play.rules.game}:${name}`, read);
  }

  /** @internal */
  keyOf(name: string): string {
    return `${ownPrefix(this.host.storagePrefix, this.ownerId)}${this.play.rules.game}:${name}`;
  }

  /** @internal */
  followPlayer(): void {
    this.playerId = this.host.playerId;
  }

  hostUpdate(): void {
    if (!this.play.isUnderWay || this.playerId === GUEST) this.followPlayer();
  }

  private at<Value>(key: string, read: Reader<Value>): Kept<Value> {
    const { storage, host } = this;
    return {
      get value() {
        return read(storage.get(key));
      },
      set: (value) => !host.recording && storage.set(key, value),
    };
  }
}
