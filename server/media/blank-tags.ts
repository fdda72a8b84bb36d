// For a sound that was stored before tags were removed, and whose encoding cannot be copied. Its tags become padding of
// the same length, so nothing else in the file moves.

/** The boxes of an MP4 that may have tags inside. */
const MP4_PARENTS = ['moov', 'trak', 'mdia'];
const MP4_TAGS = ['udta', 'meta', 'uuid'];
const WAV_SOUND = ['fmt ', 'fact', 'data'];

function blankMp4(boxes: Buffer): void {
  for (let at = 0; at + 16 <= boxes.length;) {
    const stated = boxes.readUInt32BE(at);
    const [size, head] =
      stated === 1 ? [Number(boxes.readBigUInt64BE(at + 8)), 16] : [stated || boxes.length - at, 8];
    if (size < head) return;
    const [name, content] = [boxes.toString('latin1', at + 4, at + 8), boxes.subarray(at + head, at + size)];
    if (MP4_PARENTS.includes(name)) blankMp4(content);
    if (MP4_TAGS.includes(name)) {
      boxes.write('free', at + 4);
      content.fill(0);
    }
    at += size;
  }
}

function blankWav(file: Buffer): void {
  for (let at = 12; at + 8 <= file.length;) {
    const size = file.readUInt32LE(at + 4);
    if (!WAV_SOUND.includes(file.toString('latin1', at, at + 4))) {
      file.write('JUNK', at);
      file.subarray(at + 8, at + 8 + size).fill(0);
    }
    at += 8 + size + (size % 2);
  }
}

/** A copy of an MP4 or a WAV file without its tags. Any other file stays as it is. */
export function blankTags(file: Buffer): Buffer {
  const copy = Buffer.from(file);
  if (copy.toString('latin1', 4, 8) === 'ftyp') blankMp4(copy);
  else if (copy.toString('latin1', 8, 12) === 'WAVE') blankWav(copy);
  return copy;
}
