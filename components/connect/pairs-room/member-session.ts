import { connectGame } from '../../client/connect-game.js';
import type { Delivery, Outbox } from '../../client/outbox.js';
import { Poller } from '../../client/poller.js';
import type { ArcadeError } from '../../client/request.js';
import type { RoomApi } from '../../client/room-api.js';
import type { GameElement } from '../../kit/index.js';
import type { SafeStorage } from '../../platform/storage.js';
import type { Submission } from '../../protocol/arcade.js';
import type { Joined, MemberStatus } from '../../protocol/rooms.js';
import { MemberRace } from './member-race.js';
import { migrateRounds } from './migrate-rounds.js';

/** A finished game carries its member's token, so that it is theirs whoever has the screen when it is sent. */
export interface MemberGame extends Submission {
  readonly memberId: number;
  readonly token: string;
}

/** Among a member's own keys: the room has refused a game of theirs, and they have yet to be told. */
export const UNTOLD_REFUSAL = 'untold-refusal';

/** What a member's session needs of the room's. */
interface RoomParts {
  readonly api: RoomApi;
  /** The member's own keys. */
  readonly storage: SafeStorage;
  readonly outbox: Outbox<MemberGame>;
  isClosed(): boolean;
  applyStatus(status: MemberStatus): void;
  failed(error: ArcadeError): void;
  changed(): void;
  whyUnranked(error: ArcadeError): string;
}

/** One member's time at this screen: their games, their race, and the polling that keeps them up with the room. */
export class MemberSession {
  readonly api: RoomApi;
  readonly race: MemberRace;
  /** Their latest game, until another starts: the id of its round, or why it was unranked. */
  latest: { readonly round?: string; readonly whyUnranked?: string };

  private isRefusalOnShow = false;
  private readonly poller: Poller;
  private game?: GameElement;
  private connection?: AbortController;
  private asked?: { readonly question: 'leave' | 'race'; readonly seed: string };

  constructor(
    public member: Joined,
    private readonly room: RoomParts,
  ) {
    const { api, storage, outbox, changed } = room;
    migrateRounds(storage);
    this.api = api;
    this.latest = { round: outbox.games().findLast(({ memberId }) => memberId === member.id)?.round };
    this.race = new MemberRace({
      api,
      storage,
      changed,
      game: () => (room.isClosed() ? undefined : this.game),
      askToJoin: () => this.ask('race'),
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

  /** What has become of their latest game. */
  get delivery(): Delivery | undefined {
    return this.room.outbox.deliveryOf(this.latest.round ?? '');
  }

  /** Whether the room has refused a game of theirs from before that one. */
  get hasLostEarlier(): boolean {
    return this.isRefusalOnShow || Boolean(this.room.storage.get(UNTOLD_REFUSAL));
  }

  /** What they are being asked before their game is dropped. It lapses with that game, or with the race. */
  get question(): 'leave' | 'race' | undefined {
    const { question, seed } = this.asked ?? {};
    const hasLapsed = seed !== this.game?.currentRound?.seed || (question === 'race' && !this.race.isOpen);
    return hasLapsed ? undefined : question;
  }

  start(): void {
    this.poller.start();
    this.race.start();
  }

  stop(): void {
    this.poller.stop();
    this.race.stop();
  }

  /** Connects a game element, and lets go of any that it had. */
  useGame(game: GameElement | undefined): void {
    // While it is still connected, so that a race's game is saved as it stands.
    this.game?.quit();
    this.connection?.abort();
    this.game = game;
    if (!game) return;
    const { api, race, room } = this;
    const { id: memberId, token } = this.member;
    const { signal } = (this.connection = new AbortController());
    Object.assign(game, { playerId: String(memberId), bests: {} });
    const backend = {
      startRound: async () => race.roundToRestart() ?? api.startRound({}),
      leaderboard: api.leaderboard.bind(api),
    };
    const disconnect = connectGame(game, backend, room.outbox, {
      prepare: (submission) => ({ ...submission, memberId, token }),
      whyUnranked: room.whyUnranked,
    });
    signal.addEventListener('abort', disconnect);
    game.addEventListener('pairs-move', () => race.onMove() && this.poller.soon(), { signal });
    game.addEventListener(
      'pairs-state',
      ({ detail: state, round }) => {
        if (state === 'starting' || state === 'playing') {
          this.latest = {};
          this.isRefusalOnShow = false;
        }
        race.save(round, state);
        room.changed();
        // Whether the game has a place for the room's news is known once it has been drawn.
        void game.updateComplete.then(room.changed);
      },
      { signal },
    );
    game.addEventListener(
      'pairs-over',
      ({ ranked, round, reason }) => (this.latest = ranked ? { round: round.id } : { whyUnranked: reason }),
      { signal },
    );
    race.tick();
  }

  /** Pauses the game under way, to ask before it is dropped. False if there is none. */
  ask(question: 'leave' | 'race'): boolean {
    const seed = this.game?.currentRound?.seed;
    this.asked = seed ? { question, seed } : undefined;
    this.game?.pause();
    this.room.changed();
    return Boolean(seed);
  }

  keepPlaying(): void {
    this.asked = undefined;
    this.game?.resume();
    this.room.changed();
  }

  /** The refusal of an earlier game has been drawn. It stays on show until they next play. */
  markRefusalTold(): void {
    this.isRefusalOnShow = true;
    this.room.storage.delete(UNTOLD_REFUSAL);
  }

  private async poll(): Promise<number | undefined> {
    const status = await this.api.status(this.race.report());
    if (!this.poller.isStarted) return undefined;
    // The first answer to get through again means that a waiting game would too.
    if (this.isOffline) this.room.outbox.flush();
    this.room.applyStatus(status);
    this.race.applyStatus(status);
    return status.pollMs;
  }
}
