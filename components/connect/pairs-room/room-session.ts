import { type Delivery, Outbox } from '../../client/outbox.js';
import type { ArcadeError } from '../../client/request.js';
import type { RoomApi } from '../../client/room-api.js';
import { SafeStorage } from '../../platform/storage.js';
import type { Activity } from '../../protocol/activities.js';
import type { Member, MemberStatus, Room, RoomSettings } from '../../protocol/rooms.js';
import { ActivitySession } from './activity-session.js';
import type { MemberReceipt } from './events.js';
import { JoinForm } from './join-form.js';
import { activityPrefix, type KnownMember, KnownMembers } from './known-members.js';
import { activityOf, type MemberGame, sendGame } from './member-games.js';
import { MemberSession, UNTOLD_REFUSAL } from './member-session.js';

export interface RoomListener {
  changed(): void;
  /** The room's settings may have changed, or the room may be gone, or another activity is wanted. */
  reload(): void;
  whyUnranked(error: ArcadeError): string;
  joined(member: Member): void;
  left(member: Member): void;
  /** The screen has gone to an activity, or with none to the list. */
  moved(activity: number | undefined): void;
  delivered(receipt: MemberReceipt): void;
}

/** A page's time in a room: who is playing, which activity is on show, and the games to be sent. */
export class RoomSession {
  settings: RoomSettings;
  /** Whether the room has more than one activity. */
  hasSeveral = false;
  /** The one of `activityId`, once it has come. */
  activity?: ActivitySession;
  /** There is one or the other: somebody has joined, or somebody is asked to. */
  current?: MemberSession;
  form?: JoinForm;

  private readonly storage: SafeStorage;
  private readonly members: KnownMembers;
  private readonly outbox: Outbox<MemberGame>;
  private isStarted = false;

  /** With no `activityId`, the list is on show. */
  constructor(
    readonly api: RoomApi,
    room: Room,
    public activityId: number | undefined,
    private readonly listener: RoomListener,
  ) {
    this.settings = room;
    this.storage = new SafeStorage(`pairs-room:${api.origin}/${room.code}:`);
    this.members = new KnownMembers(this.storage);
    this.outbox = new Outbox(this.storage, (game) => sendGame(api, this.members, game));
    this.outbox.subscribe((delivery) => this.onDelivery(delivery));
    this.changeMember(this.members.playing);
  }

  get isShutOut(): boolean {
    return !this.current && (this.settings.isLocked || this.settings.isClosed);
  }

  /** Whether there are ranks that this screen may show. */
  get showsRanks(): boolean {
    return !this.isShutOut && !this.settings.hidesLeaderboard && Boolean(this.activity?.details.hasScore);
  }

  /** A pass works on any device, so it is not shown to whoever picked a name, or found the last player's tab. */
  get showsPass(): boolean {
    const { playing } = this.members;
    return playing !== undefined && playing.id === this.current?.member.id && !playing.wasPicked;
  }

  start(): void {
    this.isStarted = true;
    for (const part of [this.current, this.form, this.outbox, this.activity?.board]) part?.start();
  }

  stop(): void {
    this.isStarted = false;
    for (const part of [this.current, this.form, this.outbox, this.activity?.board]) part?.stop();
  }

  end(): void {
    this.stop();
    this.setActivity(undefined);
  }

  applyRoom(room: Room): void {
    const { activity } = this;
    this.hasSeveral = room.activities > 1;
    if (!this.hasSeveral) this.activityId ??= room.activity.id;
    // A room's deck is withheld while a moderator has it closed.
    if (room.activity.id === this.activityId && (!activity || (room.deck && !activity.room.deck)))
      this.setActivity(
        new ActivitySession(room, this.api.origin, this.storage.prefix + activityPrefix(room.activity.id)),
      );
    this.applySettings(room);
  }

  /** Goes to an activity, or with none to the list. It asks first if that would drop a game. */
  open(id: number | undefined): void {
    if (id === this.activityId || (id === undefined && !this.hasSeveral)) return;
    if (!this.current?.ask({ about: 'activity', activity: id })) this.moveTo(id);
  }

  /** The same, without asking. */
  moveTo(id: number | undefined): void {
    if (id === this.activityId) return;
    this.show(id);
    this.listener.moved(id);
  }

  /** The member goes on with the game that they were asked about. */
  keepPlaying(): void {
    // Back has already changed the page's address.
    if (this.current?.question?.about === 'activity') this.listener.moved(this.activityId);
    this.current?.keepPlaying();
  }

  onActivityRemoved(): void {
    this.show(undefined);
    if (this.current) this.current.hasLostActivity = true;
  }

  /** Plays with one of the page's own game elements, or else the built-in one. Told the same again, it does nothing. */
  useGames(children: readonly Element[]): void {
    const { activity } = this;
    if (!activity || activity.hasGameFor(children)) return;
    activity.findGame(children, () => {
      this.current?.useActivity(activity);
      this.listener.changed();
    });
    this.current?.useActivity(activity);
  }

  /** Whoever was playing leaves first, so that nobody whose pass is wrong plays on as them. */
  joinWithPass(pass: string): void {
    this.leave();
    void this.form?.joinByPass(pass);
  }

  /** Hands the screen to the next person. */
  leave(wasShutOut = false): void {
    if (!this.current) return;
    const { id, name, avatar } = this.current.member;
    this.members.playing = undefined;
    this.changeMember(undefined, wasShutOut);
    this.listener.reload();
    this.listener.left({ id, name, avatar });
  }

  /** The same, and nobody can pick them here again. */
  leaveForGood(): void {
    const id = this.current?.member.id;
    this.leave();
    if (id !== undefined) this.members.forget(id);
  }

  private admit(member: KnownMember): void {
    const { id, name, avatar } = member;
    this.members.playing = member;
    this.changeMember(member);
    // A game may be waiting for this token.
    this.outbox.flush();
    this.listener.joined({ id, name, avatar });
  }

  private show(id: number | undefined): void {
    this.activityId = id;
    this.current?.onMoved(id);
    this.setActivity(undefined);
    if (id !== undefined) this.listener.reload();
    this.listener.changed();
  }

  private setActivity(activity: ActivitySession | undefined): void {
    this.current?.useActivity(activity);
    this.activity?.end();
    this.activity = activity;
  }

  private changeMember(member: KnownMember | undefined, wasShutOut = false): void {
    const { api, members, outbox, listener } = this;
    const { changed, reload, whyUnranked } = listener;
    this.form?.stop();
    this.current?.stop();
    this.current?.useActivity(undefined);
    this.form = member
      ? undefined
      : new JoinForm({ api, members, reload, changed, admit: (joined) => this.admit(joined) }, wasShutOut);
    this.current =
      member &&
      new MemberSession(member, {
        api: api.as(member.token),
        storage: members.storageOf(member.id),
        outbox,
        changed,
        whyUnranked,
        isClosed: () => this.settings.isClosed,
        showsRanks: () => this.showsRanks,
        moveTo: (id) => this.moveTo(id),
        applyStatus: (status) => this.applyStatus(status),
        applyActivities: (all) => this.applyActivities(all),
        failed: (error) => this.onFailure(error),
      });
    this.current?.useActivity(this.activity);
    this.openBoard();
    changed();
  }

  /** A new one for each member, so that none sees the last one's row as their own. */
  private openBoard(): void {
    const { current, activity, listener } = this;
    activity?.openBoard(this.showsRanks ? (current?.api ?? this.api) : undefined, {
      changed: () => {
        if (activity.board?.error?.isTemporary === false) listener.reload();
        listener.changed();
      },
      isResting: () => Boolean(current?.race.isPlaying),
    });
    if (this.isStarted) this.start();
  }

  private applySettings(settings: RoomSettings): void {
    if (this.settings.isClosed && !settings.isClosed) this.outbox.flush();
    this.settings = settings;
    if (this.showsRanks !== Boolean(this.activity?.board)) this.openBoard();
  }

  private applyStatus(status: MemberStatus): void {
    // A room that has been opened again is reloaded first, for its deck.
    if (this.settings.isClosed && !status.isClosed) this.listener.reload();
    else this.applySettings(status);
    this.members.rename(status.me);
  }

  private applyActivities(all: readonly Activity[]): void {
    const { activity, activityId } = this;
    const details = all.find(({ id }) => id === activityId);
    this.hasSeveral = all.length > 1;
    if (activity && details) activity.details = details;
    // The one on show may be gone, or there may be only one left to go to.
    if (!details && (activityId !== undefined || !this.hasSeveral)) this.listener.reload();
  }

  private onFailure({ code }: ArcadeError): void {
    const { current, members } = this;
    if (code === 'unknown-room') this.listener.reload();
    if (code !== 'not-a-member' || !current) return;
    members.endToken(current.member);
    // They may have entered their new pass in another tab.
    const renewed = members.withId(current.member.id);
    if (renewed) this.changeMember(renewed);
    else this.leave(true);
  }

  private onDelivery(delivery: Delivery<MemberGame>): void {
    const { memberId: id, round } = delivery.game;
    const session = id === this.current?.member.id ? this.current : undefined;
    if (delivery.status === 'refused' && round !== session?.latest.round && this.members.withId(id))
      this.members.storageOf(id).set(UNTOLD_REFUSAL, true);
    this.listener.changed();
    if (delivery.status !== 'delivered') return;
    const { name, avatar } = this.members.withId(id) ?? {};
    const activity = activityOf(delivery.game);
    session?.refresh();
    this.activity?.readBoard();
    this.listener.delivered({ ...delivery.receipt, activity, member: { id, name, avatar } });
  }
}
