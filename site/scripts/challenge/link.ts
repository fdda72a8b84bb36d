// A challenge's link carries the whole game after its `#`, so it works for guests and with no server.
import { readFace } from '../../../components/rules/faces/face.js';
import { isRecord, type Recording } from '../../../components/rules/game.js';
import { checkNickname } from '../../../components/rules/nickname.js';
import type { Profile } from '../../../components/rules/profile.js';
import { pack, unpack } from '../page/packed.js';

export interface Challenge<Game = Recording> {
  readonly from?: Profile;
  readonly recording: Game;
}

const VERSION = '1';

type PackedMove = [wait: number, type: string, value?: number];

/** Version 1: JSON, with each move as its wait, type and value, packed. */
export async function writeChallenge({ from, recording }: Challenge): Promise<string> {
  const moves = recording.moves.map(({ t, type, value }, index): PackedMove => {
    const wait = t - (recording.moves[index - 1]?.t ?? 0);
    return value === undefined ? [wait, type] : [wait, type, value];
  });
  return `${VERSION}.${await pack({ name: from?.name, avatar: from?.avatar, ...recording, moves })}`;
}

/** Undefined when the code is damaged. The recording has yet to be checked against its rules. */
export async function readChallenge(code: string): Promise<Challenge<unknown> | undefined> {
  const [version, data = ''] = code.split('.');
  if (version !== VERSION) return undefined;
  try {
    const raw = await unpack(data);
    if (!isRecord(raw)) return undefined;
    const { name, avatar, moves: packed, ...header } = raw;
    let t = 0;
    const moves = (packed as PackedMove[]).map(([wait, type, value]) => ({
      t: (t += wait),
      type,
      ...(value !== undefined && { value }),
    }));
    const isProfile =
      typeof name === 'string' && checkNickname(name).ok && typeof avatar === 'string' && readFace(avatar);
    return { from: isProfile ? { name, avatar } : undefined, recording: { ...header, moves } };
  } catch {
    return undefined;
  }
}
