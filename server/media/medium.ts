import { fileTypeFromBuffer } from 'file-type';
import { DECK_STORAGE } from '../limits.js';
import { Refusal } from '../refusal.js';
import { readPicture } from './pictures.js';

export interface Medium {
  /** A media type that starts with `image/` or `audio/`. */
  readonly type: string;
  readonly content: Buffer;
}

/** By the extension that the content deserves. Browsers and phones record sound into the containers of video. */
const AUDIO_TYPES: Readonly<Record<string, string>> = {
  mp3: 'audio/mpeg',
  aac: 'audio/aac',
  m4a: 'audio/mp4',
  mp4: 'audio/mp4',
  ogg: 'audio/ogg',
  oga: 'audio/ogg',
  opus: 'audio/ogg',
  wav: 'audio/wav',
  flac: 'audio/flac',
  webm: 'audio/webm',
};

/** How MP4 and WebM announce a track of video. */
const VIDEO_TRACK = /hdlr\0{8}vide|V_(VP[89]|AV1|MPEG)/;

/** Judges a file by its content alone, and gives what is fit to keep of it. */
export async function readMedium(file: Buffer): Promise<Medium> {
  const { ext = '', mime = '' } = (await fileTypeFromBuffer(file).catch(() => undefined)) ?? {};
  const audio = AUDIO_TYPES[ext];
  if (audio && !VIDEO_TRACK.test(file.toString('latin1'))) return { type: audio, content: file };
  const picture = readPicture(mime, file);
  if (!picture) {
    throw new Refusal('unsupported-media');
  }
  const { width, height, bytes } = picture;
  if (Math.max(width, height) > DECK_STORAGE.picturePixels) {
    throw new Refusal('picture-too-large');
  }
  return { type: mime, content: bytes };
}
