// Walks a picture's container without decoding it, to learn its size and to keep only the parts that draw it. Refusing
// metadata would not do: Safari's canvas writes an Exif block of its own into every picture.

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** The picture without Exif, XMP, comments, thumbnails or anything after its end. */
  readonly bytes: Buffer;
}

/** Like Buffer's own readers, it throws a RangeError past the end. */
function slice(file: Buffer, start: number, end: number): Buffer {
  if (end > file.length) throw new RangeError('The picture is cut short.');
  return file.subarray(start, end);
}

const PNG_CHUNKS = new Set('IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP acTL fcTL fdAT'.split(' '));

function png(file: Buffer): Picture {
  const kept = [file.subarray(0, 8)];
  for (let at = 8, name = ''; name !== 'IEND';) {
    const chunk = slice(file, at, at + 12 + file.readUInt32BE(at));
    name = chunk.toString('latin1', 4, 8);
    if (PNG_CHUNKS.has(name)) kept.push(chunk);
    at += chunk.length;
  }
  const bytes = Buffer.concat(kept);
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20), bytes };
}

const JPEG = { scan: 0xda, end: 0xd9, firstApplication: 0xe0 };
const JPEG_FRAMES = new Set([0xc0, 0xc1, 0xc2]);
/** The application segments that say how to read the colours, by their marker, length and name. */
const JPEG_COLOURS = /^(\xe2..ICC_PROFILE|\xee..Adobe)/s;

/** Within a scan, 0xFF is followed by a zero or by a restart marker. */
function endOfScan(file: Buffer, start: number): number {
  let at = file.indexOf(0xff, start);
  while (file.readUInt8(at + 1) === 0 || (file.readUInt8(at + 1) & 0xf8) === 0xd0) {
    at = file.indexOf(0xff, at + 2);
  }
  return at;
}

function jpeg(file: Buffer): Picture {
  const kept = [file.subarray(0, 2)];
  let [width, height, at] = [0, 0, 2];
  for (let marker = file.readUInt8(at + 1); marker !== JPEG.end; marker = file.readUInt8(at + 1)) {
    if (file.readUInt8(at) !== 0xff) throw new RangeError('A segment has no marker.');
    if (marker === 0xff) {
      // Padding.
      at += 1;
      continue;
    }
    const end = at + 2 + file.readUInt16BE(at + 2);
    const segment = slice(file, at, marker === JPEG.scan ? endOfScan(file, end) : end);
    if (JPEG_FRAMES.has(marker)) {
      height = Math.max(height, segment.readUInt16BE(5));
      width = Math.max(width, segment.readUInt16BE(7));
    }
    if (marker < JPEG.firstApplication || JPEG_COLOURS.test(segment.toString('latin1', 1, 15)))
      kept.push(segment);
    at += segment.length;
  }
  return { width, height, bytes: Buffer.concat([...kept, file.subarray(at, at + 2)]) };
}

const WEBP_CHUNKS = new Set(['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ICCP', 'ANIM', 'ANMF']);
const WEBP_METADATA_FLAGS = 0b1100;

function webp(file: Buffer): Picture {
  const kept = [file.subarray(0, 12)];
  for (let at = 12; at < 8 + file.readUInt32LE(4);) {
    const length = file.readUInt32LE(at + 4);
    const chunk = slice(file, at, at + 8 + length + (length % 2));
    if (WEBP_CHUNKS.has(chunk.toString('latin1', 0, 4))) kept.push(chunk);
    at += chunk.length;
  }
  const bytes = Buffer.concat(kept);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  switch (bytes.toString('latin1', 12, 16)) {
    case 'VP8X':
      bytes.writeUInt8(bytes.readUInt8(20) & ~WEBP_METADATA_FLAGS, 20);
      return { width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1, bytes };
    case 'VP8L': {
      const bits = bytes.readUInt32LE(21);
      return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1, bytes };
    }
    default:
      return { width: bytes.readUInt16LE(26) & 0x3fff, height: bytes.readUInt16LE(28) & 0x3fff, bytes };
  }
}

const GIF = { frame: 0x2c, extension: 0x21, timing: 0xf9, application: 0xff, end: 0x3b };

const paletteBytes = (flags: number): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);

function gif(file: Buffer): Picture {
  let [width, height] = [file.readUInt16LE(6), file.readUInt16LE(8)];
  let at = 13 + paletteBytes(file.readUInt8(10));
  const kept = [slice(file, 0, at)];
  for (let kind = file.readUInt8(at); kind !== GIF.end; kind = file.readUInt8(at)) {
    const isFrame = kind === GIF.frame;
    if (!isFrame && kind !== GIF.extension) throw new RangeError('A block is of no known kind.');
    let end = isFrame ? at + 11 + paletteBytes(file.readUInt8(at + 9)) : at + 2;
    while (file.readUInt8(end)) end += file.readUInt8(end) + 1;
    const block = file.subarray(at, end + 1);
    if (isFrame) {
      width = Math.max(width, block.readUInt16LE(5));
      height = Math.max(height, block.readUInt16LE(7));
    }
    const isLoopCount = block[1] === GIF.application && block.toString('latin1', 3, 11) === 'NETSCAPE';
    if (isFrame || block[1] === GIF.timing || isLoopCount) kept.push(block);
    at += block.length;
  }
  return { width, height, bytes: Buffer.concat([...kept, file.subarray(at, at + 1)]) };
}

const READERS: Readonly<Record<string, (file: Buffer) => Picture>> = {
  'image/png': png,
  'image/apng': png,
  'image/jpeg': jpeg,
  'image/webp': webp,
  'image/gif': gif,
};

/** Undefined for any other type of file, and for a damaged one. */
export function readPicture(type: string, file: Buffer): Picture | undefined {
  try {
    const picture = READERS[type]?.(file);
    return picture?.width && picture.height ? picture : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
