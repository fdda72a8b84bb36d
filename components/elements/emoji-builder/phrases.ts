export const BUILDER_ENGLISH = {
  avatar: 'Avatar',
  readyMade: 'Ready-made',
  shuffle: 'Shuffle',
  colour: 'Colour',
  eyes: 'Eyes',
  mouth: 'Mouth',
  accessory: 'Accessory',
  none: 'no accessory',
};
