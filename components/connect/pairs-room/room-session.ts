import { LiveBoard } from '../../client/live-board.js';
import { type Delivery, Outbox } from '../../client/outbox.js';
import type { ArcadeError } from '../../client/request.js';
import type { RoomApi } from '../../client/room-api.js';
import { freshSeed } from '../../elements/core/seed.js';
import { SafeStorage } from '../../platform/storage.js';
import type { Joined, Member, MemberStatus, Room, RoomSettings } from '../../protocol/rooms.js';
import { faceCode, randomFace } from '../../rules/faces/face.js';
import { createRandom } from '../../rules/random.js';
import type { MemberReceipt } from './events.js';
import { KnownMembers } from './known-members.js';
import { type MemberGame, MemberSession, UNTOLD_REFUSAL } from './member-session.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';
import { RoomGame } from './room-game.js';

const BOARD_ROWS = 10;
const BOARD_REFRESH_MS = 3000;

export interface RoomListener {
  changed(): void;
  /** The room's settings may have changed, or the room may be gone. */
  reload(): void;
  whyUnranked(error: ArcadeError): string;
  joined(member: Member): void;
  left(member: Member): void;
  delivered(receipt: MemberReceipt): void;
}

/** The state of one person's form for joining. */
interface JoinForm {
  avatar: string;
  isSending?: boolean;
  /** Somebody who has played in this browser, and may be the one who is here. */
  returning?: Joined;
  /** Why the last member is no longer playing, if it was not by choice. */
  readonly notice?: RoomPhrase;
}

const randomAvatar = (): string => faceCode(randomFace(createRandom(freshSeed())));

/** A page's time in a room: who is playing, the game element, the games to be sent, and the board. */
export class RoomSession {
  settings: RoomSettings;
  /** Undefined until somebody has joined. */
  current?: MemberSession;
  form: JoinForm = { avatar: randomAvatar() };
  game?: RoomGame;
  /** Undefined while the room shows it to members alone. */
  board?: LiveBoard;

  private readonly storage: SafeStorage;
  private readonly members: KnownMembers;
  private readonly outbox: Outbox<MemberGame>;
  private isStarted = false;

  constructor(
    readonly api: RoomApi,
    readonly room: Room,
    private readonly listener: RoomListener,
  ) {
    this.settings = room;
    this.storage = new SafeStorage(`pairs-room:${api.origin}/${room.code}:`);
    this.members = new KnownMembers(this.storage);
    this.outbox = new Outbox(this.storage, (game) => api.as(game.token).submit(game));
    this.outbox.subscribe((delivery) => this.onDelivery(delivery));
    this.changeMember(this.members.playing);
  }

  get isShutOut(): boolean {
    return !this.current && (this.settings.isLocked || this.settings.isClosed);
  }

  start(): void {
    this.isStarted = true;
    for (const part of [this.current, this.outbox, this.board]) part?.start();
  }

  stop(): void {
    this.isStarted = false;
    for (const part of [this.current, this.outbox, this.board]) part?.stop();
  }

  end(): void {
    this.stop();
    this.current?.useGame(undefined);
    this.game?.release();
  }

  applySettings(settings: RoomSettings): void {
    if (this.settings.isClosed && !settings.isClosed) this.outbox.flush();
    this.settings = settings;
    if (this.isShutOut === Boolean(this.board)) this.openBoard();
  }

  /** Plays with the page's own game element, or else the built-in one. Told the same again, it does nothing. */
  useGame(child?: Element): void {
    if (this.game && this.game.child === child) return;
    this.current?.useGame(undefined);
    this.game?.release();
    this.game = new RoomGame(this.room, this.storage.prefix, child, () => {
      this.current?.useGame(this.game?.element);
      this.listener.changed();
    });
  }

  /** Gives why they could not join, if they could not. */
  async join(name: string, language: string): Promise<RoomPhrase | undefined> {
    const { form, members, listener } = this;
    form.isSending = true;
    listener.changed();
    try {
      const attempt = members.attemptFor(name);
      return void this.admit(await this.api.join({ name, avatar: form.avatar, language, attempt }));
    } catch (error) {
      form.returning = members.named(name) ?? form.returning;
      listener.reload();
      return phraseFor(error);
    } finally {
      form.isSending = false;
      listener.changed();
    }
  }

  admit(member: Joined): void {
    const { id, name, avatar } = member;
    this.members.playing = member;
    this.changeMember(member);
    this.listener.joined({ id, name, avatar });
  }

  /** Hands the screen to the next person. */
  leave(notice?: RoomPhrase): void {
    if (!this.current) return;
    const { id, name, avatar } = this.current.member;
    this.form = { avatar: randomAvatar(), returning: notice ? undefined : this.current.member, notice };
    this.members.playing = undefined;
    this.changeMember(undefined);
    this.listener.reload();
    this.listener.left({ id, name, avatar });
  }

  private changeMember(member: Joined | undefined): void {
    this.current?.stop();
    this.current?.useGame(undefined);
    this.current =
      member &&
      new MemberSession(member, {
        api: this.api.as(member.token),
        storage: this.members.storageOf(member.id),
        outbox: this.outbox,
        isClosed: () => this.settings.isClosed,
        applyStatus: (status) => this.applyStatus(status),
        failed: (error) => this.onFailure(error),
        changed: this.listener.changed,
        whyUnranked: this.listener.whyUnranked,
      });
    this.current?.useGame(this.game?.element);
    this.openBoard();
    this.listener.changed();
  }

  /** A new one for each member, so that none sees the last one's row as their own. */
  private openBoard(): void {
    const { current, listener } = this;
    const changed = (): void => {
      if (this.board?.error?.isTemporary === false) listener.reload();
      listener.changed();
    };
    const options = {
      refreshMs: BOARD_REFRESH_MS,
      changed,
      isResting: () => Boolean(current?.race.isPlaying),
    };
    this.board?.stop();
    this.board = this.isShutOut ? undefined : new LiveBoard(current?.api ?? this.api, options);
    this.readBoard();
    if (this.isStarted) this.start();
  }

  /** Any answer that is already on its way is ignored. */
  private readBoard(): void {
    this.board?.open({ board: this.room.board.id, limit: BOARD_ROWS }, this.board.cursors);
  }

  private applyStatus(status: MemberStatus): void {
    // A room that has been opened again is reloaded first, for its deck.
    if (this.settings.isClosed && !status.isClosed) this.listener.reload();
    else this.applySettings(status);
    if (!this.current || this.current.member.name === status.me.name) return;
    this.current.member = { ...this.current.member, ...status.me };
    this.members.update(this.current.member);
  }

  private onFailure({ code }: ArcadeError): void {
    const { current } = this;
    if (code === 'unknown-room') this.listener.reload();
    if (code !== 'not-a-member' || !current) return;
    this.leave('removed');
    this.members.forget(current.member.id);
  }

  private onDelivery(delivery: Delivery<MemberGame>): void {
    const { memberId: id, round } = delivery.game;
    const session = id === this.current?.member.id ? this.current : undefined;
    if (delivery.status === 'refused' && round !== session?.latest.round && this.members.withId(id))
      this.members.storageOf(id).set(UNTOLD_REFUSAL, true);
    this.listener.changed();
    if (delivery.status !== 'delivered') return;
    const { name, avatar } = this.members.withId(id) ?? {};
    session?.race.refreshStandings();
    this.readBoard();
    this.listener.delivered({ ...delivery.receipt, member: { id, name, avatar } });
  }
}
