import { GARDEN } from './garden.js';
import { NIGHT } from './night.js';
import { SEA } from './sea.js';

/** In the order of the rules' faces. Each key is also the phrase that names the creature. */
export const CREATURES = { ...GARDEN, ...SEA, ...NIGHT };

export type Creature = keyof typeof CREATURES;

const IN_ORDER = Object.keys(CREATURES);

export const creatureOf = (face: number): Creature => IN_ORDER[face] as Creature;
