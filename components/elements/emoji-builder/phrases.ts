import { FACE_ENGLISH } from '../emoji-face/phrases.js';

export const BUILDER_ENGLISH = {
  ...FACE_ENGLISH,
  avatar: 'Avatar',
  readyMade: 'Ready-made',
  shuffle: 'Shuffle',
  colour: 'Colour',
  eyes: 'Eyes',
  mouth: 'Mouth',
  accessory: 'Accessory',
  none: 'no accessory',
};
