import { Poller } from '../../client/poller.js';
import type { ArcadeError } from '../../client/request.js';
import type { RoomApi } from '../../client/room-api.js';
import type { Values } from '../../elements/core/message.js';
import { freshSeed } from '../../elements/core/seed.js';
import type { JoinRequest } from '../../protocol/rooms.js';
import { faceCode, randomFace } from '../../rules/faces/face.js';
import { createRandom } from '../../rules/random.js';
import { isSameName, type KnownMember, type KnownMembers } from './known-members.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';

/** What it needs of the room's session. */
interface RoomParts {
  readonly api: RoomApi;
  readonly members: KnownMembers;
  admit(member: KnownMember): void;
  reload(): void;
  changed(): void;
}

/** One person's way into the room: by a new name, by their pass, or as somebody who has joined in this browser. */
export class JoinForm {
  avatar = faceCode(randomFace(createRandom(freshSeed())));
  isSending = false;
  /** Present while a pass is asked for in place of a name. */
  pass?: { readonly typed: string; readonly fault?: RoomPhrase };
  /** Whether the name that they last tried is somebody's who has not joined here. */
  mayNeedPass = false;

  /** It runs once, and again whenever the page comes back into view. */
  private readonly poller: Poller;
  /** The member whose former name they have been told about. */
  private toldOf?: number;

  /** `wasShutOut` is true if the last member's token was ended. */
  constructor(
    private readonly room: RoomParts,
    readonly wasShutOut = false,
  ) {
    this.poller = new Poller(() => this.refreshNames(), room.changed);
  }

  get known(): KnownMember[] {
    return this.room.members.all;
  }

  start(): void {
    this.poller.start();
  }

  stop(): void {
    this.poller.stop();
  }

  askForPass(isWanted: boolean): void {
    this.pass = isWanted ? { typed: '' } : undefined;
    this.room.changed();
  }

  pick(member: KnownMember): void {
    this.room.admit({ ...member, wasPicked: true });
  }

  /** Gives why they did not join, if they did not. */
  async joinByName(name: string, language: string): Promise<[RoomPhrase, Values?] | undefined> {
    const { members } = this.room;
    let renamed: KnownMember | undefined;
    const fault = await this.send(async () => {
      renamed = await this.findRenamed(name);
      return renamed ? undefined : { name, avatar: this.avatar, language, attempt: members.attemptFor(name) };
    });
    if (renamed) return ['nameChanged', { name: renamed.name }];
    if (fault === 'nameTaken') await this.refreshNames().catch(() => undefined);
    this.mayNeedPass = fault === 'nameTaken' && !members.all.some((known) => isSameName(known.name, name));
    this.room.changed();
    return fault && [fault];
  }

  async joinByPass(typed: string): Promise<void> {
    this.pass = { typed };
    const fault = await this.send(() => Promise.resolve({ pass: typed }));
    if (this.pass) this.pass = { typed, fault };
    this.room.changed();
  }

  /** Sends the request that `prepare` gives, if it gives one. */
  private async send(prepare: () => Promise<JoinRequest | undefined>): Promise<RoomPhrase | undefined> {
    const { room } = this;
    this.isSending = true;
    room.changed();
    try {
      const request = await prepare();
      if (!request) return undefined;
      const { id, name, avatar, token } = await room.api.join(request);
      return void room.admit({ id, name, avatar, token });
    } catch (error) {
      room.reload();
      return phraseFor(error);
    } finally {
      this.isSending = false;
      room.changed();
    }
  }

  /** Whoever had that name in this browser until they were renamed. It is given once, since a newcomer may share it. */
  private async findRenamed(name: string): Promise<KnownMember | undefined> {
    const { members } = this.room;
    const before = members.named(name);
    if (!before || before.id === this.toldOf) return undefined;
    await this.refreshName(before);
    const now = members.withId(before.id);
    if (!now || isSameName(now.name, name)) return undefined;
    this.toldOf = now.id;
    return now;
  }

  /** The owner may have renamed or removed them since they were here. */
  private async refreshNames(): Promise<undefined> {
    for (const member of this.known) if (this.poller.isStarted) await this.refreshName(member);
  }

  private async refreshName(member: KnownMember): Promise<void> {
    const { api, members } = this.room;
    try {
      members.rename((await api.as(member.token).status()).me);
    } catch (error) {
      if ((error as ArcadeError).code !== 'not-a-member') throw error;
      members.endToken(member);
    }
  }
}
