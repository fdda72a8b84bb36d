// Copies a sound's packets into a new file, without decoding them, so that nothing else comes along. It is JavaScript so
// that Node can run it with no build, and the deck maker runs it in the browser.
import * as media from 'mediabunny';

/**
 * The fault `format` is a file that is no sound at all, and `sound` one that is damaged or has an unusual encoding.
 * @typedef {{ type: string, content: Uint8Array<ArrayBuffer> } | { fault: 'format' | 'video' | 'sound' }} CopiedSound
 */

/** @type {Map<media.InputFormat, [type: string, format: new () => media.OutputFormat]>} */
const FORMATS = new Map();
FORMATS.set(media.MP4, ['audio/mp4', media.Mp4OutputFormat])
  .set(media.WEBM, ['audio/webm', media.WebMOutputFormat])
  .set(media.WAVE, ['audio/wav', media.WavOutputFormat])
  .set(media.OGG, ['audio/ogg', media.OggOutputFormat])
  .set(media.FLAC, ['audio/flac', media.FlacOutputFormat])
  .set(media.MP3, ['audio/mpeg', media.Mp3OutputFormat])
  .set(media.ADTS, ['audio/aac', media.AdtsOutputFormat]);

/** These codecs keep tags in their own headers, which are rewritten only in their own containers. */
const OWN_CONTAINERS = new Map(Object.entries({ vorbis: media.OGG, flac: media.FLAC }));

/** Each byte as one character, so that a place in the text is the same place in the file. */
const latin1 = new TextDecoder('latin1');

/**
 * Cuts off the ID3 and APE tags around a file. The library gives up at long padding, and takes a tag at the end for
 * part of a last frame that has no length or is cut short.
 * @param {Uint8Array} file
 * @returns {Uint8Array}
 */
function withoutOuterTags(file) {
  let [start, end] = [0, file.length];
  /** @type {(at: number, text: string) => boolean} */
  const has = (at, text) => at >= start && latin1.decode(file.subarray(at, at + text.length)) === text;
  while (has(start, 'ID3')) {
    start += 10 + file.subarray(start + 6, start + 10).reduce((size, byte) => size * 128 + byte, 0);
    while (file[start] === 0) start++;
  }
  if (has(end - 128, 'TAG')) end -= 128;
  if (has(end - 32, 'APETAGEX')) end -= new DataView(file.buffer, file.byteOffset).getUint32(end - 20, true);
  return file.subarray(start, end);
}

/**
 * Whether an Ogg file has one recording after another, of which only the first would be copied.
 * @param {Uint8Array} file
 */
function isChained(file) {
  const text = latin1.decode(file);
  const firstLaterPage = text.indexOf('OggS\0\0');
  return firstLaterPage > 0 && text.includes('OggS\0\x02', firstLaterPage);
}

/**
 * @param {Uint8Array} file
 * @returns {Promise<CopiedSound>}
 */
async function copy(file) {
  const source = new media.BufferSource(withoutOuterTags(file));
  const input = new media.Input({ source, formats: [...FORMATS.keys()] });
  const container = await input.getFormat().catch(() => undefined);
  if (!container) return { fault: 'format' };
  if (await input.getPrimaryVideoTrack()) return { fault: 'video' };
  const track = await input.getPrimaryAudioTrack();
  const [codec, decoderConfig] = [await track?.getCodec(), await track?.getDecoderConfig()];
  const [type, Format] = FORMATS.get(OWN_CONTAINERS.get(codec ?? '') ?? container) ?? [];
  if (!track || !codec || !decoderConfig || !type || !Format) return { fault: 'sound' };
  if (container === media.OGG && isChained(file)) return { fault: 'sound' };

  const [packets, target] = [new media.EncodedAudioPacketSource(codec), new media.BufferTarget()];
  const output = new media.Output({ format: new Format(), target });
  output.setMetadataTags({ creationTime: null });
  output.addAudioTrack(packets);
  await output.start();
  let bytes = 0;
  for await (const packet of new media.EncodedPacketSink(track).packets()) {
    // An MP4's index can name the same bytes again and again.
    if ((bytes += packet.byteLength) > file.length) return { fault: 'sound' };
    await packets.add(packet, { decoderConfig });
  }
  await output.finalize();
  return bytes && target.buffer ? { type, content: new Uint8Array(target.buffer) } : { fault: 'sound' };
}

/** @type {(file: Uint8Array) => Promise<CopiedSound>} */
export const copySound = (file) => copy(file).catch(() => ({ fault: 'sound' }));
