import sharp from 'sharp';

export const PASSWORD = 'a quiet purple heron';
export const SECRET_PLACE = 'At home in Secretville';

/** A photograph, with who took it and where. */
export function photograph(format, { width = 40, height = 30, ...options } = {}) {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 };
  return sharp({ create: { width, height, channels: 3, background: 'teal', noise } })
    .withExif({ IFD0: { Copyright: SECRET_PLACE }, IFD3: { GPSLatitudeRef: 'N' } })
    .toFormat(format, options)
    .toBuffer();
}

/** A WAV file of so many bytes, whose samples all have one level. */
export function sound(bytes = 100, level = 128) {
  const file = Buffer.alloc(bytes, level);
  file.write('RIFF....WAVEfmt ');
  file.writeUInt32LE(bytes - 8, 4);
  file.write('1000000001000100401f0000401f00000100080064617461', 16, 'hex');
  file.writeUInt32LE(bytes - 44, 40);
  return file;
}

export const upload = (client, body) => client.post('/api/media', { body });

export const bytesAt = async (url, headers?) =>
  Buffer.from(await (await fetch(url, { headers })).arrayBuffer());
