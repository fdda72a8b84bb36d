import { isRecord, type Recording } from '../../rules/game.js';
import type { Joined, MemberStatus, RoomRound } from '../../protocol/rooms.js';
import { Poller } from '../../client/poller.js';
import type { RoomApi } from '../shared/room-api.js';
import type { Delivery, FinishedGame } from './outbox.js';
import { RaceEntry } from './race-entry.js';
import type { Deal, RoomGame } from './room-game.js';
import { ownName, type RoomStorage } from './room-storage.js';

/** A game that saves itself may be continued after a few others. */
const ROUNDS_KEPT = 8;

type KeptRound = Pick<RoomRound, 'id' | 'seed'>;

const isRound = (raw: unknown): raw is KeptRound =>
  isRecord(raw) && typeof raw.id === 'string' && typeof raw.seed === 'string';

/** What a seat needs of the room that it is in. */
interface Surroundings {
  readonly api: RoomApi;
  readonly storage: RoomStorage;
  game(): RoomGame | undefined;
  heard(pulse: MemberStatus): void;
  failed(error: unknown): void;
  changed(): void;
}

/** One member's time at this screen: their rounds, their race, and the pulse that keeps them up with the room. */
export class Seat {
  readonly api: RoomApi;
  readonly race: RaceEntry;
  /** What became of their latest game. */
  delivery?: Delivery;
  /** Whether that game was a race's. */
  wasRacing = false;

  private readonly poller: Poller;
  private isTaken = false;

  constructor(
    public member: Joined,
    private readonly room: Surroundings,
  ) {
    const { storage, game, changed } = room;
    const run = ownName(member.id, 'race');
    this.api = room.api.as(member.token);
    this.poller = new Poller(
      () => this.beat(),
      (error) => (error ? room.failed(error) : changed()),
    );
    this.race = new RaceEntry({
      kept: { get: () => storage.get(run), set: (value) => storage.set(run, value) },
      round: (race) => this.round(race),
      standings: () => this.api.standings(),
      game,
      changed,
    });
  }

  get isCutOff(): boolean {
    return this.poller.hasFailed;
  }

  private get rounds(): KeptRound[] {
    return this.room.storage.list(ownName(this.member.id, 'rounds'), isRound);
  }

  start(): void {
    this.isTaken = true;
    this.poller.start();
    this.race.poller.start();
  }

  stop(): void {
    this.isTaken = false;
    this.poller.stop();
    this.race.stop();
  }

  deal(): Deal | Promise<Deal> {
    this.delivery = undefined;
    return this.race.deal() ?? this.round();
  }

  moved(recording: Recording): void {
    if (this.race.keep(recording)) this.poller.soon();
  }

  /** Gives what to send, unless the room did not deal that game to this member. */
  finish(recording: Recording): FinishedGame | undefined {
    const { id: memberId, token } = this.member;
    const round = this.rounds.find(({ seed }) => seed === recording.seed)?.id;
    this.wasRacing = this.race.keep(recording, true);
    return round ? { memberId, token, round, moves: recording.moves, finishedAt: Date.now() } : undefined;
  }

  private async round(race?: number): Promise<RoomRound> {
    const round = await this.api.round(race);
    const { id, seed } = round;
    const rounds = [{ id, seed }, ...this.rounds].slice(0, ROUNDS_KEPT);
    this.room.storage.set(ownName(this.member.id, 'rounds'), rounds);
    return round;
  }

  private async beat(): Promise<number | undefined> {
    const pulse = await this.api.pulse(this.race.report());
    if (!this.isTaken) return undefined;
    this.room.heard(pulse);
    if (pulse.race?.phase === 'countdown' && this.delivery?.receipt) this.delivery = undefined;
    this.race.follow(pulse);
    return pulse.pollMs;
  }
}
