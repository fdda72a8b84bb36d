// Makes a chosen file fit for a card.
import type { MediaKind } from '../../scripts/decks/list/cell.js';
import { refuseIfLarger, Unusable } from '../../scripts/decks/remark.js';
import { MEDIA_LIMITS } from './medium.js';

const QUALITY = 0.85;
/** Systems disagree on the types of these, or give none. */
const SOUND_ENDINGS = ['.mp3', '.m4a', '.aac', '.ogg', '.oga', '.opus', '.wav', '.flac', '.webm', '.weba'];

/** For a file field's `accept`. */
export const MEDIA_FILES = ['image/*', 'audio/*', ...SOUND_ENDINGS].join();

const hasSoundEnding = ({ name }: File): boolean =>
  SOUND_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));

export function kindOf(file: File): MediaKind | undefined {
  if (file.type.startsWith('image/') || /\.hei[cf]$/i.test(file.name)) return 'image';
  return file.type.startsWith('audio/') || hasSoundEnding(file) ? 'sound' : undefined;
}

/** Only the pixels pass through a canvas, turned the right way up: no place, date or camera. */
async function redraw(file: File): Promise<Blob | null> {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  const longest = Math.max(picture.naturalWidth, picture.naturalHeight);
  const isDrawing = file.type === 'image/svg+xml';
  const scale = Math.min(isDrawing ? Infinity : 1, MEDIA_LIMITS.pixels / longest);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(picture.naturalWidth * scale);
  canvas.height = Math.ceil(picture.naturalHeight * scale);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // eslint-disable-next-line tscompat/tscompat -- Where it is missing, the picture is scaled a little more coarsely.
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const encode = (type: string): Promise<Blob | null> =>
    new Promise((resolve) => canvas.toBlob(resolve, type, QUALITY));
  const encoded = await encode('image/webp');
  // WebKit gives PNG in place of WebP, which makes a photograph ten times the size.
  return encoded?.type === 'image/png' && /jpeg|hei[cf]/.test(file.type) ? encode('image/jpeg') : encoded;
}

async function preparePicture(file: File): Promise<Blob> {
  refuseIfLarger(file, MEDIA_LIMITS.pictureBytes);
  const blob = await redraw(file).catch(() => null);
  if (!blob) throw new Unusable({ phrase: 'badPicture', values: { name: file.name } });
  return blob;
}

/** Only the sound itself is kept: no author, place or cover. */
async function prepareSound(file: File): Promise<Blob> {
  refuseIfLarger(file, MEDIA_LIMITS.soundBytes);
  const { copySound } = await import('../../../server/media/copy-sound.js');
  const copy = await copySound(new Uint8Array(await file.arrayBuffer()));
  const blob = 'fault' in copy ? undefined : new Blob([copy.content], { type: copy.type });
  // An `<audio>` would not do: on a phone it loads nothing until it is played.
  const sound =
    blob &&
    (await new OfflineAudioContext(1, 1, 8000)
      .decodeAudioData(await blob.arrayBuffer())
      .catch(() => undefined));
  if (!sound) throw new Unusable({ phrase: 'badSound', values: { name: file.name } });
  return blob;
}

export async function prepare(file: File): Promise<{ kind: MediaKind; blob: Blob }> {
  const kind = kindOf(file);
  if (!kind) throw new Unusable({ phrase: 'notMedia', values: { name: file.name } });
  return { kind, blob: await (kind === 'image' ? preparePicture(file) : prepareSound(file)) };
}
