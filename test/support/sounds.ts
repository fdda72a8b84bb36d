// Half a second of one tone in each format, made with ffmpeg and tagged with a title, an author, a place and a date.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = 'test/fixtures/sounds';

export const soundFile = (name) => readFileSync(`${FOLDER}/${name}`);

/** The tags' values, the cover picture, and the program that wrote the container. */
export const METADATA = /Secretville|48\.8577|2026-05-04|PNG\r\n|Lavf/;

const mp3 = soundFile('memo.mp3');
const [leadingTag, trailingTag] = [mp3.subarray(0, mp3.indexOf(0xff)), mp3.subarray(-128)];
const padded = (bytes) => Buffer.concat([leadingTag, Buffer.alloc(bytes), mp3.subarray(leadingTag.length)]);

export const TAGGED_SOUNDS = {
  ...Object.fromEntries(
    readdirSync(FOLDER)
      .filter((name) => !name.startsWith('refused'))
      .map((name) => [name, soundFile(name)]),
  ),
  'a little padding.mp3': padded(3),
  'much padding.mp3': padded(10_000),
  'tagged after its last frame was cut.mp3': Buffer.concat([mp3.subarray(0, -128 - 50), trailingTag]),
  'tagged as an MP3 is.flac': Buffer.concat([leadingTag, soundFile('memo.flac'), trailingTag]),
};
