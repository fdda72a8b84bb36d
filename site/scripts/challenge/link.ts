// A challenge's link carries the whole game after its `#`, so it works for guests and with no server.
import { readFace } from '../../../components/rules/faces/face.js';
import { isRecord, type Recording } from '../../../components/rules/game.js';
import { checkNickname } from '../../../components/rules/nickname.js';
import type { Profile } from '../../../components/rules/profile.js';

export interface Challenge<Game = Recording> {
  readonly from?: Profile;
  readonly recording: Game;
}

const VERSION = '1';
const LONGEST_CODE = 30_000;

type PackedMove = [wait: number, type: string, value?: number];

const through = (stream: GenericTransformStream, input: BlobPart): Response =>
  new Response(new Blob([input]).stream().pipeThrough(stream));

/** Version 1: JSON, with each move as its wait, type and value; then zlib, whose checksum shows damage; then base64url. */
export async function writeChallenge({ from, recording }: Challenge): Promise<string> {
  const moves = recording.moves.map(({ t, type, value }, index): PackedMove => {
    const wait = t - (recording.moves[index - 1]?.t ?? 0);
    return value === undefined ? [wait, type] : [wait, type, value];
  });
  const json = JSON.stringify({ name: from?.name, avatar: from?.avatar, ...recording, moves });
  const bytes = new Uint8Array(await through(new CompressionStream('deflate'), json).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Undefined when the code is damaged. The recording has yet to be checked against its rules. */
export async function readChallenge(code: string): Promise<Challenge<unknown> | undefined> {
  const [version, data = ''] = code.split('.');
  if (version !== VERSION || code.length > LONGEST_CODE) return undefined;
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
      char.charCodeAt(0),
    );
    const raw: unknown = await through(new DecompressionStream('deflate'), bytes).json();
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
