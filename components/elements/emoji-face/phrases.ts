import type { Say } from '../core/phrases.js';
import type { Face } from '../../rules/faces/face.js';

export const FACE_ENGLISH = {
  face: '{colour} face with {eyes} and {mouth}',
  faceWearing: '{face}, wearing {accessory}',
  yellow: 'yellow',
  orange: 'orange',
  red: 'red',
  pink: 'pink',
  purple: 'purple',
  blue: 'blue',
  teal: 'teal',
  green: 'green',
  round: 'round eyes',
  happy: 'happy eyes',
  winking: 'a wink',
  sleepy: 'sleepy eyes',
  angry: 'angry eyes',
  starry: 'star eyes',
  loving: 'heart eyes',
  dizzy: 'dizzy eyes',
  smile: 'a smile',
  grin: 'a grin',
  frown: 'a frown',
  gasp: 'a gasp',
  tongue: 'its tongue out',
  fangs: 'fangs',
  zigzag: 'a zigzag mouth',
  teeth: 'gritted teeth',
  crown: 'a crown',
  cap: 'a cap',
  bow: 'a bow',
  headphones: 'headphones',
  glasses: 'glasses',
  horns: 'horns',
  halo: 'a halo',
};

export type FacePhrase = keyof typeof FACE_ENGLISH;

export function describeFace({ colour, eyes, mouth, accessory }: Face, say: Say<FacePhrase>): string {
  const face = say('face', { colour: say(colour), eyes: say(eyes), mouth: say(mouth) });
  return accessory ? say('faceWearing', { face, accessory: say(accessory) }) : face;
}
