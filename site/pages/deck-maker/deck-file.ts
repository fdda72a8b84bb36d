// A whole draft in one file, unfinished rows and media included.
import { isRecord } from '../../../components/rules/game.js';
import { refuseIfLarger, Unusable } from '../../scripts/decks/remark.js';
import { dataUrl } from '../../scripts/page/data-url.js';
import { fileName } from '../../scripts/page/download.js';
import { draftAsJson, draftFromJson, recordsIn, textOf } from './draft-format.js';
import { type Draft, mediaInUse } from './draft.js';
import { isMediaType, MEDIA_LIMITS, type Medium, mediumOf } from './medium.js';

const FORMAT = 'pairs-deck';
const VERSION = 1;
/** Base64 adds a third. */
const MOST_BYTES = 1.5 * MEDIA_LIMITS.deckBytes;

export const isDeckFile = ({ name }: File): boolean => /\.json$/i.test(name);

export async function writeDeckFile(draft: Draft): Promise<File> {
  const media = await Promise.all(
    mediaInUse(draft).map(async ([name, { blob }]) => ({ name, data: await dataUrl(blob) })),
  );
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...draftAsJson(draft), media });
  return new File([json], fileName(draft.title, 'deck.json'), { type: 'application/json' });
}

function readMedium({ name, data }: Record<string, unknown>): [string, Medium] {
  const [, type = '', base64 = ''] = /^data:([^;]+);base64,(.*)$/.exec(textOf(data)) ?? [];
  if (!isMediaType(type)) throw new TypeError(`Not a picture or a sound: ${type}`);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return [textOf(name), mediumOf(new Blob([bytes], { type }))];
}

function readJson(json: string): Draft | 'newerFormat' | 'notADeckFile' {
  try {
    const raw: unknown = JSON.parse(json);
    if (!isRecord(raw) || raw.format !== FORMAT) return 'notADeckFile';
    if (raw.version !== VERSION) return 'newerFormat';
    const draft = draftFromJson(raw);
    return draft ? { ...draft, media: new Map(recordsIn(raw.media).map(readMedium)) } : 'notADeckFile';
  } catch {
    return 'notADeckFile';
  }
}

export async function readDeckFile(file: File): Promise<Draft> {
  refuseIfLarger(file, MOST_BYTES);
  const draft = readJson(await file.text());
  if (typeof draft === 'string') throw new Unusable({ phrase: draft, values: { name: file.name } });
  return draft;
}
