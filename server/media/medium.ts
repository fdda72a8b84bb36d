import { fileTypeFromBuffer } from 'file-type';
import { DECK_STORAGE } from '../limits.js';
import { Refusal } from '../refusal.js';
import { readPicture } from './pictures.js';
import { cleanSound } from './sounds.js';

export interface Medium {
  /** A media type that starts with `image/` or `audio/`. */
  readonly type: string;
  readonly content: Buffer;
}

/** Phones and browsers record sound into the containers of video, and an MP3 with padding has no type that shows. */
const MAY_BE_SOUND = /^(audio\/|video\/|application\/ogg$|$)/;

function keepPicture(type: string, file: Buffer): Medium {
  const picture = readPicture(type, file);
  if (!picture) throw new Refusal('unsupported-media', { cause: 'format' });
  const { width, height, bytes } = picture;
  const most = DECK_STORAGE.picturePixels;
  if (Math.max(width, height) > most)
    throw new Refusal('picture-too-large', { cause: 'pixels', values: { width, height, most } });
  return { type, content: bytes };
}

/** Judges a file by its content alone, and gives what is fit to keep of it. */
export async function readMedium(file: Buffer, sender?: string): Promise<Medium> {
  const { mime = '' } = (await fileTypeFromBuffer(file).catch(() => undefined)) ?? {};
  if (!MAY_BE_SOUND.test(mime)) return keepPicture(mime, file);
  const sound = await cleanSound(file, sender);
  if ('fault' in sound) throw new Refusal('unsupported-media', { cause: sound.fault });
  return sound;
}
