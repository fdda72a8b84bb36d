import type { Random } from '../random.js';

// Version 1 of Pairs deals from these lists as they stand: a new part needs a list of its own for the deal.
export const COLOURS = ['yellow', 'orange', 'red', 'pink', 'purple', 'blue', 'teal', 'green'] as const;
export const EYES = ['round', 'happy', 'winking', 'sleepy', 'angry', 'starry', 'loving', 'dizzy'] as const;
export const MOUTHS = ['smile', 'grin', 'frown', 'gasp', 'tongue', 'fangs', 'zigzag', 'teeth'] as const;
export const ACCESSORIES = ['crown', 'cap', 'bow', 'headphones', 'glasses', 'horns', 'halo'] as const;

export interface Face {
  readonly colour: (typeof COLOURS)[number];
  readonly eyes: (typeof EYES)[number];
  readonly mouth: (typeof MOUTHS)[number];
  readonly accessory?: (typeof ACCESSORIES)[number];
}

export const DEFAULT_FACE: Face = { colour: 'yellow', eyes: 'round', mouth: 'smile' };

export const READY_MADE_FACES: readonly Face[] = [
  { colour: 'yellow', eyes: 'starry', mouth: 'grin', accessory: 'crown' },
  { colour: 'pink', eyes: 'loving', mouth: 'smile', accessory: 'bow' },
  { colour: 'teal', eyes: 'happy', mouth: 'tongue', accessory: 'headphones' },
  { colour: 'red', eyes: 'angry', mouth: 'fangs', accessory: 'horns' },
  { colour: 'green', eyes: 'round', mouth: 'teeth', accessory: 'glasses' },
  { colour: 'blue', eyes: 'winking', mouth: 'grin', accessory: 'cap' },
  { colour: 'purple', eyes: 'sleepy', mouth: 'gasp', accessory: 'halo' },
  { colour: 'orange', eyes: 'dizzy', mouth: 'zigzag' },
];

/** A face's code, such as `v1-teal-happy-tongue-headphones`. Profiles and links store it. */
export function faceCode({ colour, eyes, mouth, accessory }: Face): string {
  return `v1-${colour}-${eyes}-${mouth}${accessory ? `-${accessory}` : ''}`;
}

export function readFace(code: string): Face | undefined {
  const names = code.split('-');
  const colour = COLOURS.find((name) => name === names[1]);
  const eyes = EYES.find((name) => name === names[2]);
  const mouth = MOUTHS.find((name) => name === names[3]);
  const accessory = ACCESSORIES.find((name) => name === names[4]);
  const face = colour && eyes && mouth && { colour, eyes, mouth, ...(accessory && { accessory }) };
  return face && faceCode(face) === code ? face : undefined;
}

export function randomFace(random: Random): Face {
  return {
    colour: random.pick(COLOURS),
    eyes: random.pick(EYES),
    mouth: random.pick(MOUTHS),
    accessory: random.pick([undefined, ...ACCESSORIES]),
  };
}
