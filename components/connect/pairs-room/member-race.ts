import { Poller } from '../../client/poller.js';
import type { RoomApi } from '../../client/room-api.js';
import type { GameElement, GameState } from '../../kit/index.js';
import { type Cancel, systemClock } from '../../platform/clock.js';
import type { SafeStorage } from '../../platform/storage.js';
import type { MemberStatus, ProgressReport, Race, Standings } from '../../protocol/rooms.js';
import { isRound, type Round } from '../../rules/round.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';

/** Somebody who makes no move for this long has left, even if their screen is on, and so holds nobody up. */
const IDLE_MS = 45_000;

/** A member's round in a race, as this browser saves it. */
type SavedRound = Round & { readonly race: number; readonly isOver?: boolean };

/** What it needs of its member's session. */
interface MemberParts {
  readonly api: RoomApi;
  readonly storage: SafeStorage;
  game(): GameElement | undefined;
  askToJoin(): void;
  changed(): void;
}

/** One member's part in the room's latest race: the countdown, their round so far, and the standings. */
export class MemberRace {
  race: Race | null = null;
  standings?: Standings;
  /** Why the round has not come. It is asked for again after each poll. */
  fault?: RoomPhrase;
  /** Whether their game is to begin as soon as it can. */
  isEntering = false;
  /** Whether they have just tried to restart. */
  triedRestart = false;

  private readonly poller: Poller;
  /** The server's time less the device's, which may be far out. */
  private clockOffset = 0;
  private isResultIn = false;
  private isPodiumDue = false;
  private isFetchingRound = false;
  private isStartingGame = false;
  private movedAt = 0;
  private cancelTick?: Cancel;

  constructor(private readonly member: MemberParts) {
    this.poller = new Poller(() => this.readStandings(), member.changed);
  }

  /** Their round in this race, once they have begun. It is read afresh, since another tab may have gone further. */
  get round(): SavedRound | undefined {
    const saved = this.member.storage.record('race');
    const isOfRace = saved.race === this.race?.number;
    return isOfRace && isRound(saved)
      ? { ...(saved as unknown as SavedRound), isSavedByPage: true }
      : undefined;
  }

  /** Zero unless there is a countdown. */
  get secondsLeft(): number {
    return Math.ceil(this.millisecondsLeft / 1000);
  }

  get isPlaying(): boolean {
    const seed = this.member.game()?.currentRound?.seed;
    return seed !== undefined && seed === this.round?.seed;
  }

  /** Whether the race still waits for their game. */
  get isOpen(): boolean {
    const { race } = this;
    return (
      !!race && !this.isResultIn && !this.round?.isOver && (race.phase !== 'finished' || this.isEntering)
    );
  }

  /** The podium is for those who raced, once their place is settled. */
  get hasPodium(): boolean {
    const { race, me } = this.standings ?? {};
    return this.isPodiumDue && race?.phase === 'finished' && me?.state === 'finished';
  }

  private get millisecondsLeft(): number {
    const { race, clockOffset } = this;
    return race?.phase === 'countdown' ? Math.max(0, race.startsAt - systemClock.now() - clockOffset) : 0;
  }

  start(): void {
    this.poller.start();
  }

  stop(): void {
    this.cancelTick?.();
    this.isEntering = false;
    this.poller.stop();
  }

  refreshStandings(): void {
    this.poller.soon();
  }

  applyStatus({ now, race, hasFinished }: MemberStatus): void {
    const before = this.race;
    this.clockOffset = now - systemClock.now();
    this.race = race;
    this.isResultIn = hasFinished;
    if (race?.number !== before?.number) this.onNewRace();
    if (race?.phase === 'finished' && !this.round) this.isEntering = false;
    if (race?.number !== before?.number || race?.phase !== before?.phase) this.refreshStandings();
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
    this.member.changed();
  }

  /** A race has one go, so a restart gets the same round back. Once the race is over, a restart gives that round up. */
  roundToRestart(): Round | undefined {
    const { round, isOpen } = this;
    if (round && !isOpen) this.member.storage.set('race', { ...round, isOver: true });
    this.triedRestart = Boolean(round) && isOpen;
    return isOpen ? round : undefined;
  }

  /** Saves the race's round with its play time, so that a reload neither winds the clock back nor shows anything twice. */
  save(round: Round | undefined, state?: GameState | 'starting'): void {
    const saved = this.round;
    if (!round || round.seed !== saved?.seed || saved.isOver) return;
    const { moves, elapsed = 0 } = round;
    if (this.isStartingGame || elapsed >= (saved.elapsed ?? 0))
      this.member.storage.set('race', { ...saved, moves, elapsed, isOver: state === 'over' });
    // Another tab has gone further.
    else if (state === 'playing') this.startGame(saved);
  }

  /** True if the move was the race's. */
  onMove(): boolean {
    if (!this.isPlaying) return false;
    this.save(this.member.game()?.currentRound);
    this.movedAt = systemClock.now();
    this.triedRestart = false;
    return true;
  }

  /** What to tell the room now, if they are racing. */
  report(): ProgressReport | undefined {
    const { race, isPlaying } = this;
    const game = this.member.game();
    this.save(game?.currentRound);
    const isActive = systemClock.now() - this.movedAt < IDLE_MS;
    return race && isPlaying && isActive ? { race: race.number, ...game?.currentProgress } : undefined;
  }

  closePodium(): void {
    this.isPodiumDue = false;
    this.member.changed();
  }

  /**
   * Whoever sees the countdown starts with it, and whoever was racing comes back. A latecomer says when, and somebody
   * with a game under way says whether.
   */
  private onNewRace(): void {
    const { race, round, member } = this;
    const hasGameToLose = Boolean(member.game()?.currentRound?.moves?.length);
    this.standings = this.fault = undefined;
    this.triedRestart = false;
    this.isPodiumDue = Boolean(round) && race?.phase !== 'finished';
    this.isEntering = !hasGameToLose && (race?.phase === 'countdown' || (!!round && !round.isOver));
    if (hasGameToLose && this.isOpen) member.askToJoin();
  }

  private startGame(round: Round): void {
    this.isStartingGame = true;
    this.member.game()?.startRound(round);
    this.isStartingGame = false;
  }

  private async begin(): Promise<void> {
    const { member } = this;
    const race = this.race?.number;
    if (this.isFetchingRound || race === undefined || !member.game()) return;
    this.isFetchingRound = true;
    try {
      const round = this.round ?? { ...(await member.api.startRound({ race })), race, isSavedByPage: true };
      if (!this.isEntering || race !== this.race?.number) return;
      member.storage.set('race', round);
      this.startGame(round);
      this.isEntering = false;
      this.isPodiumDue = true;
      this.fault = undefined;
      this.movedAt = systemClock.now();
      this.refreshStandings();
    } catch (error) {
      this.fault = phraseFor(error);
    } finally {
      this.isFetchingRound = false;
      member.changed();
    }
  }

  private async readStandings(): Promise<number | undefined> {
    if (!this.race || this.secondsLeft) return undefined;
    const standings = await this.member.api.standings();
    if (standings.race?.number === this.race?.number) this.standings = standings;
    // After the finish, only a late game or the owner can change them.
    return standings.pollMs * (standings.race?.phase === 'finished' ? 3 : 1);
  }
}
