// What is said of a deck that has been shared. Its page does without the maker's long book.
import english from '../../phrases/shared-deck.json' with { type: 'json' };
import { ArcadeError } from '../arcade/arcade.js';
import { sayFrom } from '../page/say.js';

export const sayShared = sayFrom('shared-deck', english);

/** Why a deck could not be opened, stored or deleted. */
export function sayFailure(error: unknown): string {
  if (error instanceof ArcadeError) return error.message;
  console.error(error);
  return sayShared('failed');
}
