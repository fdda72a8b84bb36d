import { Poller } from '../../client/poller.js';
import type { RoomApi } from '../../client/room-api.js';
import type { GameElement, GameState } from '../../kit/index.js';
import { type Cancel, systemClock } from '../../platform/clock.js';
import type { SafeStorage } from '../../platform/storage.js';
import type { Submission } from '../../protocol/arcade.js';
import type { MemberStatus, ProgressReport, Race, RoomRound, Standings } from '../../protocol/rooms.js';
import { isRound, type Round } from '../../rules/round.js';
import type { ActivitySession } from './activity-session.js';
import { activityOf } from './member-games.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';

/** Somebody who makes no move for this long has left, even if their screen is on, and so holds nobody up. */
const IDLE_MS = 45_000;

/** A member's round in a race, as this browser saves it. */
type SavedRound = Round &
  Partial<Pick<RoomRound, 'activity' | 'deckRevision'>> & {
    readonly race: number;
    readonly isOver?: boolean;
  };

/** What it needs of its member's session. */
interface MemberParts {
  readonly api: RoomApi;
  readonly storage: SafeStorage;
  /** The one on show, unless the room is closed. */
  activity(): ActivitySession | undefined;
  moveTo(activity: number): void;
  askToJoin(): void;
  sendStopped(submission: Submission, activity: number): void;
  changed(): void;
}

/** One member's part in the room's latest race: the countdown, their round so far, and the standings. */
export class MemberRace {
  race: Race | null = null;
  /** The id of the activity that it is of. */
  activityId?: number;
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

  /** Their round in this race, once they have begun. */
  get round(): SavedRound | undefined {
    const { saved } = this;
    return saved?.race === this.race?.number ? saved : undefined;
  }

  /** Zero unless there is a countdown. */
  get secondsLeft(): number {
    return Math.ceil(this.millisecondsLeft / 1000);
  }

  get isPlaying(): boolean {
    return this.isUnderWay(this.round);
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

  /** Their round in the last race that they began. It is read afresh, since another tab may have gone further. */
  private get saved(): SavedRound | undefined {
    const saved = this.member.storage.record('race');
    return isRound(saved) ? { ...(saved as unknown as SavedRound), isSavedByPage: true } : undefined;
  }

  /** Of the activity on show, which need not be the race's. */
  private get game(): GameElement | undefined {
    return this.member.activity()?.game?.element;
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

  applyStatus({ now, race, raceActivity, hasFinished }: MemberStatus): void {
    const before = this.race;
    this.clockOffset = now - systemClock.now();
    this.race = race;
    this.activityId = raceActivity ?? undefined;
    this.isResultIn = hasFinished;
    const hasStopped = this.sendIfStopped();
    if (race?.number !== before?.number) this.onNewRace();
    if (hasStopped && this.round) this.isPodiumDue = true;
    if (race?.phase === 'finished' && (!this.round || race.isStopped)) this.isEntering = false;
    if (race?.number !== before?.number || race?.phase !== before?.phase) this.refreshStandings();
    this.tick();
  }

  enter(): void {
    this.isEntering = true;
    if (this.activityId) this.member.moveTo(this.activityId);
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
    const { saved } = this;
    if (!saved || activityOf(saved) !== this.member.activity()?.id) return undefined;
    this.triedRestart = Boolean(this.round) && this.isOpen;
    if (this.triedRestart) return saved;
    this.member.storage.set('race', { ...saved, isOver: true });
    return undefined;
  }

  /** Saves the race's round with its play time, so that a reload neither winds the clock back nor shows anything twice. */
  save(round: Round | undefined, state?: GameState | 'starting'): void {
    const { saved } = this;
    if (!round || round.seed !== saved?.seed || saved.isOver) return;
    const { moves, elapsed = 0 } = round;
    if (this.isStartingGame || elapsed >= (saved.elapsed ?? 0))
      this.member.storage.set('race', { ...saved, moves, elapsed, isOver: state === 'over' });
    // Another tab has gone further.
    else if (state === 'playing') this.startGame(saved);
  }

  /** True if the move was the race's. */
  onMove(): boolean {
    this.save(this.game?.currentRound);
    if (!this.isPlaying) return false;
    this.movedAt = systemClock.now();
    this.triedRestart = false;
    return true;
  }

  /** What to tell the room now, if they are racing. */
  report(): ProgressReport | undefined {
    const { race, isPlaying, game } = this;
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
    const hasGameToLose = Boolean(this.game?.currentRound?.moves?.length);
    // They may have finished it on another device.
    const wasRacing = round && !round.isOver && !this.isResultIn;
    this.standings = this.fault = undefined;
    this.triedRestart = false;
    this.isPodiumDue = Boolean(round) && race?.phase !== 'finished';
    this.isEntering = false;
    if (hasGameToLose && this.isOpen) member.askToJoin();
    else if (!hasGameToLose && (race?.phase === 'countdown' || wasRacing)) this.enter();
  }

  private isUnderWay(round: Round | undefined): boolean {
    return round !== undefined && round.seed === this.game?.currentRound?.seed;
  }

  /**
   * Ends their game where it stands, and sends it, once its race has been stopped or another has followed. One whose race
   * was called off is played on as an ordinary game. True if a game was sent.
   */
  private sendIfStopped(): boolean {
    const { race, round, saved: before } = this;
    const isUnderWay = this.isUnderWay(before);
    const hasEnded = round ? race?.isStopped : Boolean(race) || !isUnderWay;
    if (!before || !hasEnded) return false;
    // That saves it as it stands.
    if (isUnderWay && (round || !before.isOver)) this.game?.quit();
    const saved = this.saved ?? before;
    const { id, moves = [] } = saved;
    if (saved.isOver || !id) return false;
    this.member.storage.set('race', { ...saved, isOver: true });
    if (!round && !moves.length) return false;
    this.member.sendStopped({ round: id, moves }, activityOf(saved));
    return true;
  }

  private startGame(round: Round): void {
    this.isStartingGame = true;
    this.game?.startRound(round);
    this.isStartingGame = false;
  }

  private async begin(): Promise<void> {
    const { member } = this;
    const race = this.race?.number;
    const { id, game } = member.activity() ?? {};
    if (this.isFetchingRound || race === undefined || id !== this.activityId || !game?.element) return;
    this.isFetchingRound = true;
    try {
      const { deckRevision } = game;
      // A race keeps the cards that it was dealt, so after a correction they are asked for again.
      const hasCards =
        this.round && (deckRevision === null || deckRevision === (this.round.deckRevision ?? 1));
      const dealt = hasCards ? undefined : await member.api.startRound({ activity: id, race, deckRevision });
      if (!this.isEntering || race !== this.race?.number || game.element !== this.game) return;
      if (dealt) game.useDeckOf(dealt);
      const round = { ...dealt, ...this.round, deck: undefined, race, isSavedByPage: true } as SavedRound;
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
    return standings.pollMs * (standings.race?.phase === 'finished' && !standings.outstanding ? 3 : 1);
  }
}
