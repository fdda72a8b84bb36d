import type { GameElement, Leader } from '../../kit/index.js';
import type { Recording } from '../../rules/game.js';
import type { Receipt } from '../../protocol/arcade.js';
import type { Joined, Member, MemberStatus, Room, RoomSettings } from '../../protocol/rooms.js';
import type { RoomApi } from '../shared/room-api.js';
import { Entrance } from './entrance.js';
import { KnownMembers } from './known-members.js';
import { LiveBoard } from './live-board.js';
import { type Delivery, Outbox } from './outbox.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';
import { RoomGame } from './room-game.js';
import { RoomStorage } from './room-storage.js';
import { Seat } from './seat.js';

export interface VisitListener {
  changed(): void;
  /** The room's settings may have changed, or the room may be gone. */
  lookAgain(): void;
  joined(member: Member): void;
  delivered(receipt: Receipt): void;
}

/** A page's stay in a room that it has found: who is playing, their game, the games to be sent, and the board. */
export class Visit {
  settings: RoomSettings;
  /** Undefined until somebody has joined. */
  seat?: Seat;
  entrance: Entrance;
  game?: RoomGame;
  readonly board: LiveBoard;

  private readonly storage: RoomStorage;
  private readonly members: KnownMembers;
  private readonly outbox: Outbox;
  private isHere = false;
  /** The seed of the game that would be lost. */
  private askedAbout?: string;

  constructor(
    readonly api: RoomApi,
    readonly room: Room,
    private readonly listener: VisitListener,
  ) {
    this.settings = room;
    this.storage = new RoomStorage(api.origin, room.code);
    this.members = new KnownMembers(this.storage);
    this.entrance = new Entrance(api, this.members);
    this.outbox = new Outbox(api, this.storage, (memberId, delivery) => this.deliver(memberId, delivery));
    this.board = new LiveBoard(api, listener.changed, () => Boolean(this.seat?.race.isPlaying));
    this.changeSeat(this.members.playing);
  }

  get isAskingToLeave(): boolean {
    return this.askedAbout !== undefined && this.askedAbout === this.game?.seed;
  }

  start(): void {
    this.isHere = true;
    for (const part of [this.seat, this.outbox.poller, this.board.poller]) part?.start();
  }

  stop(): void {
    this.isHere = false;
    for (const part of [this.seat, this.outbox.poller, this.board.poller]) part?.stop();
  }

  /** Lets go of any game element that it had. */
  useGame(element?: GameElement): void {
    this.game?.release();
    this.game =
      element &&
      new RoomGame(element, this.room, this.storage.prefix, {
        deal: () => this.seat?.deal(),
        leaders: (board, limit) => this.leaders(board, limit),
        moved: (recording) => this.seat?.moved(recording),
        finished: (recording) => this.submit(recording),
        changed: this.listener.changed,
      });
    if (this.seat) this.game?.playAs(this.seat.member);
    this.seat?.race.tick();
  }

  /** Gives why they could not join, if they could not. */
  async join(name: string, language: string): Promise<RoomPhrase | undefined> {
    const joining = this.entrance.join(name, language);
    this.listener.changed();
    const answer = await joining;
    if (typeof answer !== 'string') return void this.admit(answer);
    this.listener.lookAgain();
    this.listener.changed();
    return answer;
  }

  admit(member: Joined): void {
    const { id, name, avatar } = member;
    this.members.playing = member;
    this.changeSeat(member);
    this.listener.joined({ id, name, avatar });
  }

  /** Asks only if a game would be lost. */
  askToLeave(): void {
    this.askedAbout = this.game?.seed;
    if (!this.askedAbout) return this.leave();
    this.game?.element.pause();
    this.listener.changed();
  }

  stay(): void {
    this.askedAbout = undefined;
    this.game?.element.resume();
    this.listener.changed();
  }

  /** Hands the screen to the next person. */
  leave(): void {
    if (!this.seat) return;
    this.members.playing = undefined;
    this.vacate(this.seat.member);
  }

  private vacate(returning?: Joined, notice?: RoomPhrase): void {
    this.entrance = new Entrance(this.api, this.members, returning, notice);
    this.changeSeat(undefined);
    this.listener.lookAgain();
  }

  private changeSeat(member: Joined | undefined): void {
    const { api, storage, listener } = this;
    this.askedAbout = undefined;
    this.seat?.stop();
    this.game?.quit();
    this.seat =
      member &&
      new Seat(member, {
        api,
        storage,
        game: () => (this.settings.isClosed ? undefined : this.game),
        heard: (pulse) => this.hear(pulse),
        failed: (error) => this.fail(error),
        changed: listener.changed,
      });
    if (member) this.game?.playAs(member);
    if (this.isHere) this.seat?.start();
    this.board.readAs(this.seat?.api ?? api);
    listener.changed();
  }

  private hear(pulse: MemberStatus): void {
    const { seat, outbox } = this;
    // The first pulse to get through again says that a waiting game would too.
    if (seat?.isCutOff || (this.settings.isClosed && !pulse.isClosed)) outbox.poller.soon();
    this.settings = pulse;
    if (!seat || seat.member.name === pulse.me.name) return;
    seat.member = { ...seat.member, ...pulse.me };
    this.members.update(seat.member);
    this.game?.playAs(seat.member);
  }

  private fail(error: unknown): void {
    const phrase = phraseFor(error);
    if (phrase === 'unknownRoom') this.listener.lookAgain();
    if (phrase === 'removed' && this.seat) {
      this.members.forget(this.seat.member.id);
      this.vacate(undefined, phrase);
    }
    this.listener.changed();
  }

  private submit(recording: Recording): void {
    const game = this.seat?.finish(recording);
    if (game) this.outbox.add(recording.seed, game);
  }

  private deliver(memberId: number, delivery: Delivery): void {
    const { seat, listener } = this;
    if (seat?.member.id === memberId) seat.delivery = delivery;
    listener.changed();
    if (!delivery.receipt) return;
    this.board.poller.soon();
    seat?.race.poller.soon();
    listener.delivered(delivery.receipt);
  }

  private async leaders(board: string, limit: number): Promise<Leader[]> {
    const { rows, me } = await (this.seat?.api ?? this.api).leaderboard({ board, limit });
    const all = me && me.rank > rows.length ? [...rows, me] : rows;
    return all.map(({ rank, name, score }) => ({ rank, name, score, isOwn: rank === me?.rank }));
  }
}
