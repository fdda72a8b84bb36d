import { randomInt } from 'node:crypto';

/** Whole names, since an adjective agrees with its noun in many languages. */
export const MADE_UP_ENGLISH = {
  names: `Bold Badger, Brave Bison, Bright Dolphin, Calm Dragon, Cheery Eagle, Clever Fox, Cosmic Falcon, Daring Finch, \
Eager Gazelle, Fearless Gecko, Friendly Hare, Gentle Hedgehog, Golden Heron, Happy Jaguar, Jolly Koala, Keen Lark, \
Kind Lion, Lively Llama, Lucky Lynx, Merry Marmot, Mighty Narwhal, Nimble Ocelot, Noble Octopus, Plucky Otter, Quick Owl, \
Silver Panda, Snowy Penguin, Speedy Puffin, Sunny Robin, Swift Tiger, Wise Turtle, Witty Wolf`,
};

const PLAIN_TRIES = 8;
const TRIES = 16;
export const HIGHEST_NUMBER = 999;

export const listedNames = (phrase: string): string[] => phrase.split(/\s*[,،、，]\s*/);

/** Names to try until one is free. The later ones have a number, for a room that has most of the plain ones. */
export function* madeUpNames(phrase = MADE_UP_ENGLISH.names): Generator<string> {
  const names = listedNames(phrase);
  for (let tried = 0; tried < TRIES; tried++) {
    const name = names[randomInt(names.length)] as string;
    yield tried < PLAIN_TRIES ? name : `${name} ${randomInt(2, HIGHEST_NUMBER + 1)}`;
  }
}
