import { type Cancel, systemClock } from '../../platform/clock.js';
import { isRecord, type Move, type Recording } from '../../rules/game.js';
import { isMove } from '../../rules/recording.js';
import type { ProgressReport, MemberStatus, Race, RoomRound, Standings } from '../../protocol/rooms.js';
import { Poller } from '../../client/poller.js';
import { ServerClock } from '../shared/server-clock.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';
import type { Deal, RoomGame } from './room-game.js';

/** Somebody who makes no move for this long has left, even if their screen is on, and so holds nobody up. */
const IDLE_MS = 45_000;

/** A member's game in a race, as this browser keeps it. */
interface Run {
  readonly race: number;
  readonly seed: string;
  readonly moves: readonly Move[];
  readonly isOver?: boolean;
}

const isRun = (raw: unknown): raw is Run =>
  isRecord(raw) && typeof raw.seed === 'string' && Array.isArray(raw.moves) && raw.moves.every(isMove);

/** What it needs of its member's seat. */
interface Racer {
  readonly kept: { get(): unknown; set(run: Run): unknown };
  game(): RoomGame | undefined;
  round(race: number): Promise<RoomRound>;
  standings(): Promise<Standings>;
  changed(): void;
}

/** One member's part in the room's latest race: the countdown, the deal, their moves so far, and the standings. */
export class RaceEntry {
  race: Race | null = null;
  standings?: Standings;
  /** Why the deal has not come. It is asked for again with each pulse. */
  fault?: RoomPhrase;
  /** Whether their game is to begin as soon as it can. */
  isEntering = false;
  /** Whether they have just tried to restart. */
  wasPutBack = false;
  readonly poller: Poller;

  private readonly serverClock = new ServerClock();
  private run?: Run;
  private isResultIn = false;
  private isPodiumDue = false;
  private isAsking = false;
  private movedAt = 0;
  private hasUnreportedMove = false;
  private cancelTick?: Cancel;

  constructor(private readonly racer: Racer) {
    this.poller = new Poller(() => this.readStandings(), racer.changed);
  }

  /** Zero unless there is a countdown. */
  get secondsLeft(): number {
    return Math.ceil(this.millisecondsLeft / 1000);
  }

  get isPlaying(): boolean {
    return this.run !== undefined && this.run.seed === this.racer.game()?.seed && !this.run.isOver;
  }

  get hasBegun(): boolean {
    return this.run !== undefined;
  }

  /** Whether the race still waits for their game. */
  get isOpen(): boolean {
    const { race, run } = this;
    return (
      Boolean(race) && !this.isResultIn && !run?.isOver && (race?.phase !== 'finished' || this.isEntering)
    );
  }

  /** The podium is for those who raced, and interrupts no game. */
  get showsPodium(): boolean {
    const { standings } = this;
    const isSettled = standings?.race?.phase === 'finished' && standings.me?.state === 'finished';
    return this.isPodiumDue && isSettled && !this.racer.game()?.seed;
  }

  private get millisecondsLeft(): number {
    return this.race?.phase === 'countdown' ? Math.max(0, this.race.startsAt - this.serverClock.now()) : 0;
  }

  follow({ now, race, hasFinished }: MemberStatus): void {
    const before = this.race;
    this.serverClock.set(now);
    this.race = race;
    this.isResultIn = hasFinished;
    if (race?.number !== before?.number) this.meet(race);
    if (race?.phase === 'finished' && !this.hasBegun) this.isEntering = false;
    if (race?.number !== before?.number || race?.phase !== before?.phase) this.poller.soon();
    this.tick();
  }

  enter(): void {
    this.isEntering = true;
    this.tick();
  }

  /** Counts down by the server's clock, and then begins the game if that is wanted. */
  tick(): void {
    const left = this.millisecondsLeft;
    this.cancelTick?.();
    if (left) this.cancelTick = systemClock.after(left % 1000 || 1000, () => this.tick());
    else if (this.isEntering && this.isOpen) void this.begin();
    this.racer.changed();
  }

  stop(): void {
    this.cancelTick?.();
    this.isEntering = false;
    this.poller.stop();
  }

  /** A race has one go, so whatever starts a game during it gets that game back. */
  deal(): Deal | undefined {
    if (!this.isOpen) return void this.giveUp();
    this.wasPutBack = !this.isEntering;
    this.isPodiumDue = true;
    this.movedAt = systemClock.now();
    // Another tab may have gone further.
    return (this.run = this.keptRun() ?? this.run);
  }

  /** True if the game was the race's. */
  keep({ seed, moves }: Recording, isOver = false): boolean {
    if (seed !== this.run?.seed) return false;
    this.racer.kept.set((this.run = { ...this.run, moves, isOver }));
    this.movedAt = systemClock.now();
    this.hasUnreportedMove = true;
    if (this.wasPutBack) this.racer.changed();
    this.wasPutBack = false;
    return true;
  }

  /** What to tell the room now, if they are racing. */
  report(): ProgressReport | undefined {
    const isThere = this.hasUnreportedMove || (this.isPlaying && systemClock.now() - this.movedAt < IDLE_MS);
    this.hasUnreportedMove = false;
    return this.run && isThere ? { race: this.run.race, ...this.racer.game()?.progress } : undefined;
  }

  closePodium(): void {
    this.isPodiumDue = false;
    this.racer.changed();
  }

  /** Once a race is over, another game takes the place of one that was left unfinished. */
  private giveUp(): void {
    if (this.run) this.racer.kept.set((this.run = { ...this.run, isOver: true }));
  }

  private keptRun(): Run | undefined {
    const run = this.racer.kept.get();
    return isRun(run) && run.race === this.race?.number ? run : undefined;
  }

  /** Whoever sees the countdown starts with it, and whoever was playing comes back. A latecomer says when. */
  private meet(race: Race | null): void {
    this.run = this.keptRun();
    this.standings = this.fault = undefined;
    this.isPodiumDue = this.wasPutBack = this.hasUnreportedMove = false;
    this.isEntering = race?.phase === 'countdown' || (this.hasBegun && !this.run?.isOver);
    if (this.hasBegun && race?.phase !== 'finished') this.isPodiumDue = true;
  }

  private async begin(): Promise<void> {
    const { racer } = this;
    const race = this.race?.number;
    if (this.isAsking || race === undefined || !racer.game()) return;
    this.isAsking = true;
    try {
      const run = this.keptRun() ?? { race, seed: (await racer.round(race)).seed, moves: [] };
      if (!this.isEntering || race !== this.race?.number) return;
      racer.kept.set((this.run = run));
      racer.game()?.element.start();
      this.isEntering = false;
      this.fault = undefined;
      this.poller.soon();
    } catch (error) {
      this.fault = phraseFor(error);
    } finally {
      this.isAsking = false;
      racer.changed();
    }
  }

  private async readStandings(): Promise<number | undefined> {
    if (!this.race || this.secondsLeft) return undefined;
    const standings = await this.racer.standings();
    if (standings.race?.number === this.race?.number) this.standings = standings;
    // After the finish, only a late game or the owner can change them.
    return standings.pollMs * (standings.race?.phase === 'finished' ? 3 : 1);
  }
}
