// A challenge's link carries the whole game after its `#`, so it works for guests and with no server.
// Only a deck that the server keeps is left out, and named.
import { readFace } from '../../../components/rules/faces/face.js';
import { isRecord, type Recording } from '../../../components/rules/game.js';
import { checkNickname } from '../../../components/rules/nickname.js';
import type { Profile } from '../../../components/rules/profile.js';
import { pack, unpack } from '../page/packed.js';

/** A stored deck, as it was when a game was played with it. */
export interface DeckReference {
  readonly id: string;
  readonly digest: string;
}

export interface Challenge<Game = Recording> {
  readonly from?: Profile;
  readonly recording: Game;
  /** In place of the recording's deck. */
  readonly storedDeck?: DeckReference;
}

const VERSION = '1';

type PackedMove = [wait: number, type: string, value?: number | null, text?: string];

/** Version 1: JSON, with each move as its wait, type, value and text, packed. */
export async function writeChallenge({ from, recording, storedDeck }: Challenge): Promise<string> {
  const moves = recording.moves.map(({ t, type, value, text }, index): PackedMove => {
    const wait = t - (recording.moves[index - 1]?.t ?? 0);
    if (text !== undefined) return [wait, type, value ?? null, text];
    return value === undefined ? [wait, type] : [wait, type, value];
  });
  const deck = storedDeck ? undefined : recording.deck;
  return `${VERSION}.${await pack({ name: from?.name, avatar: from?.avatar, ...recording, moves, deck, storedDeck })}`;
}

/** Undefined when the code is damaged. The recording has yet to be checked against its rules. */
export async function readChallenge(code: string): Promise<Challenge<object> | undefined> {
  const [version, data = ''] = code.split('.');
  if (version !== VERSION) return undefined;
  try {
    const raw = await unpack(data);
    if (!isRecord(raw)) return undefined;
    const { name, avatar, moves: packed, storedDeck, ...header } = raw;
    let t = 0;
    const moves = (packed as PackedMove[]).map(([wait, type, value = null, text]) => ({
      t: (t += wait),
      type,
      ...(value !== null && { value }),
      ...(text !== undefined && { text }),
    }));
    const isProfile =
      typeof name === 'string' && checkNickname(name).ok && typeof avatar === 'string' && readFace(avatar);
    const { id, digest } = isRecord(storedDeck) ? storedDeck : {};
    return {
      from: isProfile ? { name, avatar } : undefined,
      recording: { ...header, moves },
      ...(typeof id === 'string' && typeof digest === 'string' && { storedDeck: { id, digest } }),
    };
  } catch {
    return undefined;
  }
}
