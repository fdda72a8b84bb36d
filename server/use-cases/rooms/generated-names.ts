import { randomInt } from 'node:crypto';

const MOODS =
  `Bold Brave Bright Calm Cheery Clever Cosmic Daring Eager Fearless Friendly Gentle Golden Happy Jolly Keen
  Kind Lively Lucky Merry Mighty Nimble Noble Plucky Quick Silver Snowy Speedy Sunny Swift Wise Witty`.split(
    /\s+/,
  );
const ANIMALS =
  `Badger Bison Dolphin Dragon Eagle Falcon Finch Fox Gazelle Gecko Hare Hedgehog Heron Jaguar Koala Lark
  Lion Llama Lynx Marmot Narwhal Ocelot Octopus Otter Owl Panda Penguin Puffin Robin Tiger Turtle Wolf`.split(
    /\s+/,
  );

const PLAIN_TRIES = 3;
const TRIES = 10;

const pick = (words: readonly string[]): string => words[randomInt(words.length)] as string;

/** Names to try until one is free. The later ones have a number, for a room that has most of the plain ones. */
export function* generatedNames(): Generator<string> {
  for (let tried = 0; tried < TRIES; tried++)
    yield `${pick(MOODS)} ${pick(ANIMALS)}${tried < PLAIN_TRIES ? '' : ` ${randomInt(2, 60)}`}`;
}
