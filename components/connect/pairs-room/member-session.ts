import { connectGame } from '../../client/connect-game.js';
import type { Delivery, Outbox } from '../../client/outbox.js';
import { Poller } from '../../client/poller.js';
import type { ArcadeError } from '../../client/request.js';
import type { RoomApi } from '../../client/room-api.js';
import type { GameElement } from '../../kit/index.js';
import { systemClock } from '../../platform/clock.js';
import type { SafeStorage } from '../../platform/storage.js';
import type { Submission } from '../../protocol/arcade.js';
import type { MemberStatus } from '../../protocol/rooms.js';
import type { Round } from '../../rules/round.js';
import { ActivityList, type OwnActivity } from './activity-list.js';
import type { ActivitySession } from './activity-session.js';
import type { KnownMember } from './known-members.js';
import { activityOf, type MemberGame } from './member-games.js';
import { MemberRace } from './member-race.js';
import { migrateRounds } from './migrate-rounds.js';
import type { RoomGame } from './room-game.js';

/** Among a member's own keys: the room has refused a game of theirs, and they have yet to be told. */
export const UNTOLD_REFUSAL = 'untold-refusal';

/** A screen that has been left alone for this long is no longer waiting for a race. */
const LESSON_MS = 60 * 60 * 1000;

/** What a game under way would be dropped for: the next player, a race, or another activity or the list. */
type Question =
  { readonly about: 'leave' | 'race' } | { readonly about: 'activity'; readonly activity?: number };

/** What a member's session needs of the room's. */
interface RoomParts {
  readonly api: RoomApi;
  /** The member's own keys. */
  readonly storage: SafeStorage;
  readonly outbox: Outbox<MemberGame>;
  isClosed(): boolean;
  showsRanks(): boolean;
  moveTo(activity: number): void;
  applyStatus(status: MemberStatus): void;
  applyActivities(all: readonly OwnActivity[]): void;
  failed(error: ArcadeError): void;
  changed(): void;
  whyUnranked(error: ArcadeError): string;
}

/** One member's time at this screen: their games, their race, and the polling that keeps them up with the room. */
export class MemberSession {
  readonly api: RoomApi;
  readonly race: MemberRace;
  readonly activities: ActivityList;
  /** The room's latest answer. */
  status?: MemberStatus;
  /** Their latest game of the activity on show, until another starts: the id of its round, or why it was unranked. */
  latest: { readonly round?: string; readonly whyUnranked?: string; readonly wasStopped?: boolean } = {};
  /** Whether the activity that they were in has been removed, until they move on or play. */
  hasLostActivity = false;
  isPassOnShow = false;

  private isRefusalOnShow = false;
  private readonly poller: Poller;
  private activity?: ActivitySession;
  private game?: GameElement;
  private connection?: AbortController;
  private asked?: Question & { readonly seed: string };
  private usedAt = systemClock.now();

  constructor(
    public member: KnownMember,
    private readonly room: RoomParts,
  ) {
    const { api, storage, changed, moveTo } = room;
    migrateRounds(storage);
    this.api = api;
    this.activities = new ActivityList(api, room.applyActivities, changed);
    this.race = new MemberRace({
      api,
      storage,
      changed,
      moveTo,
      activity: () => (room.isClosed() ? undefined : this.activity),
      askToJoin: () => this.ask({ about: 'race' }),
      sendStopped: (submission, activity) => this.sendStopped(submission, activity),
    });
    this.poller = new Poller(
      () => this.poll(),
      (error) => {
        if (error) room.failed(error as ArcadeError);
        changed();
      },
    );
  }

  get isOffline(): boolean {
    return this.poller.hasFailed;
  }

  /** Whether they may still be at the screen, waiting for a race. */
  get isPresent(): boolean {
    return systemClock.now() - this.usedAt < LESSON_MS;
  }

  /** What has become of their latest game. */
  get delivery(): Delivery | undefined {
    return this.room.outbox.deliveryOf(this.latest.round ?? '');
  }

  /** Their games that the room does not have yet. */
  get waitingGames(): MemberGame[] {
    return this.room.outbox.games().filter(({ memberId }) => memberId === this.member.id);
  }

  /** Whether the room has refused a game of theirs from before that one. */
  get hasLostEarlier(): boolean {
    return this.isRefusalOnShow || Boolean(this.room.storage.get(UNTOLD_REFUSAL));
  }

  /** What they are being asked before their game is dropped. It lapses with that game, or with the race. */
  get question(): Question | undefined {
    const { asked } = this;
    const hasLapsed =
      asked?.seed !== this.game?.currentRound?.seed || (asked?.about === 'race' && !this.race.isOpen);
    return hasLapsed ? undefined : asked;
  }

  start(): void {
    for (const part of [this.poller, this.race, this.activities]) part.start();
  }

  stop(): void {
    for (const part of [this.poller, this.race, this.activities]) part.stop();
  }

  /** A game of theirs has come in. */
  refresh(): void {
    this.poller.soon();
    this.race.refreshStandings();
  }

  /** The screen is going to another activity, or to the list. */
  onMoved(activity: number | undefined): void {
    this.activities.addedId = this.asked = undefined;
    this.hasLostActivity = false;
    this.usedAt = systemClock.now();
    if (activity !== this.race.activityId) this.race.isEntering = false;
  }

  /** Connects an activity's game element, if it has one yet, and lets go of any that it had. */
  useActivity(activity: ActivitySession | undefined): void {
    // While it is still connected, so that a race's game is saved as it stands.
    this.game?.quit();
    this.connection?.abort();
    if (activity !== this.activity)
      this.latest = { round: this.waitingGames.findLast((game) => activityOf(game) === activity?.id)?.round };
    this.activity = activity;
    this.game = activity?.game?.element;
    if (activity?.game && this.game) this.connect(activity.id, activity.game, this.game);
  }

  /** Pauses the game under way, to ask before it is dropped. False if there is none. */
  ask(question: Question): boolean {
    const round = this.game?.currentRound;
    // A race's game is saved, and they can come back to it.
    const seed = question.about === 'activity' && round?.isSavedByPage ? undefined : round?.seed;
    this.asked = seed ? { ...question, seed } : undefined;
    this.game?.pause();
    this.room.changed();
    return Boolean(seed);
  }

  keepPlaying(): void {
    this.asked = undefined;
    this.game?.resume();
    this.room.changed();
  }

  showPass(isOnShow: boolean): void {
    this.isPassOnShow = isOnShow;
    if (isOnShow) this.game?.pause();
    this.room.changed();
  }

  /** The refusal of an earlier game has been drawn. It stays on show until they next play. */
  markRefusalTold(): void {
    this.isRefusalOnShow = true;
    this.room.storage.delete(UNTOLD_REFUSAL);
  }

  private asOwn(submission: Submission, activity: number): MemberGame {
    return { ...submission, activity, memberId: this.member.id, token: this.member.token };
  }

  private sendStopped(submission: Submission, activity: number): void {
    if (activity === this.activity?.id) this.latest = { round: submission.round, wasStopped: true };
    this.room.outbox.add(this.asOwn(submission, activity));
  }

  /** A game takes its cards before it asks for a round, so with a corrected deck it has to start again. */
  private async startRound(activity: number, game: RoomGame): Promise<Round> {
    const round = await this.api.startRound({ activity, deckRevision: game.deckRevision });
    if (round.deck && game.element?.isStarting && game.element === this.game) {
      game.useDeckOf(round);
      game.element.start();
    }
    return round;
  }

  private connect(activity: number, game: RoomGame, element: GameElement): void {
    const { race, room } = this;
    const api = this.api.of(activity);
    const { signal } = (this.connection = new AbortController());
    Object.assign(element, { playerId: String(this.member.id), bests: {} });
    // Unanswered, a game shows no shared board.
    element.addEventListener(
      'pairs-leaderboard',
      (event) => room.showsRanks() || event.stopImmediatePropagation(),
      { signal },
    );
    const backend = {
      startRound: async () => race.roundToRestart() ?? this.startRound(activity, game),
      leaderboard: api.leaderboard.bind(api),
    };
    const disconnect = connectGame(element, backend, room.outbox, {
      prepare: (submission) => this.asOwn(submission, activity),
      whyUnranked: room.whyUnranked,
    });
    signal.addEventListener('abort', disconnect);
    element.addEventListener('pairs-move', () => race.onMove() && this.poller.soon(), { signal });
    element.addEventListener(
      'pairs-state',
      ({ detail: state, round }) => {
        if (state === 'starting' || state === 'playing') {
          this.latest = {};
          this.isRefusalOnShow = this.hasLostActivity = false;
        }
        this.usedAt = systemClock.now();
        race.save(round, state);
        room.changed();
        // Whether the game has a place for the room's news is known once it has been drawn.
        void element.updateComplete.then(room.changed);
      },
      { signal },
    );
    element.addEventListener(
      'pairs-over',
      ({ ranked, round, reason }) => (this.latest = ranked ? { round: round.id } : { whyUnranked: reason }),
      { signal },
    );
    race.tick();
  }

  private async poll(): Promise<number | undefined> {
    const status = await this.api.status(this.race.report());
    if (!this.poller.isStarted) return undefined;
    // The first answer to get through again means that a waiting game would too.
    if (this.isOffline) this.room.outbox.flush();
    this.status = status;
    this.member = { ...this.member, ...status.me };
    this.room.applyStatus(status);
    this.race.applyStatus(status);
    if (this.race.isEntering) this.isPassOnShow = false;
    this.activities.follow(status.revision);
    return status.pollMs;
  }
}
