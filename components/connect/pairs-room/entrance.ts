import { freshSeed } from '../../elements/core/seed.js';
import { faceCode, randomFace } from '../../rules/faces/face.js';
import { createRandom } from '../../rules/random.js';
import type { Joined } from '../../protocol/rooms.js';
import type { RoomApi } from '../shared/room-api.js';
import type { KnownMembers } from './known-members.js';
import type { RoomPhrase } from './phrases.js';
import { phraseFor } from './refusals.js';

/** One person's way into a room. */
export class Entrance {
  avatar = faceCode(randomFace(createRandom(freshSeed())));
  isJoining = false;

  /** `returning` is somebody who has played in this browser, and may be the one who is here. */
  constructor(
    private readonly api: RoomApi,
    private readonly members: KnownMembers,
    public returning?: Joined,
    /** Why the last member is no longer playing, if it was not by choice. */
    readonly notice?: RoomPhrase,
  ) {}

  /** Gives the new member, or why there is none. */
  async join(name: string, language: string): Promise<Joined | RoomPhrase> {
    const { api, members, avatar } = this;
    this.isJoining = true;
    try {
      return await api.join({ name, avatar, language, attempt: members.attemptFor(name) });
    } catch (error) {
      this.returning = members.named(name) ?? this.returning;
      return phraseFor(error);
    } finally {
      this.isJoining = false;
    }
  }
}
