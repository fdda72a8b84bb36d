// `sounds.ts` runs this as a process of its own. It is JavaScript so that Node can run it with no build.
import { copySound } from './copy-sound.js';

// An Ogg stream's serial number is random, and the same sound must always give the same bytes.
Math.random = () => 0.5;

process.on('message', (/** @type {Buffer} */ file) => {
  void copySound(file).then((sound) =>
    process.send?.('fault' in sound ? sound : { ...sound, content: Buffer.from(sound.content.buffer) }),
  );
});
process.send?.('ready');
