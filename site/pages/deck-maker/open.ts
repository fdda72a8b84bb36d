// Each way of putting another deck in the maker.
import { mediaOf } from '../../../components/rules/deck.js';
import { type LinkedDeck, LONGEST_TITLE } from '../../scripts/decks/link.js';
import type { Choices } from '../../scripts/decks/list/choices.js';
import { fromDeck } from '../../scripts/decks/list/from-deck.js';
import { readFile } from '../../scripts/decks/list/read.js';
import { writeList } from '../../scripts/decks/list/write.js';
import { isDeckFile, readDeckFile } from './deck-file.js';
import { BLANK, type Draft, withList } from './draft.js';
import { isMediaType, type Medium, mediumOf } from './medium.js';

/** A list keeps the game that was chosen, and may name media that are already here. */
export async function draftOfFile(
  file: File,
  { game, picked, media }: Draft,
  choices: Choices = {},
): Promise<Draft> {
  if (isDeckFile(file)) return readDeckFile(file);
  const {
    list,
    remarks,
    separator,
    text,
    title = file.name.replace(/\.\w+$/, ''),
  } = await readFile(file, choices);
  return {
    ...BLANK,
    title: title.slice(0, LONGEST_TITLE),
    text: text ?? writeList(list, separator),
    ...{ game, picked, media, list, remarks, separator, choices, file },
  };
}

/** Nothing if it cannot be had: its card then says which file is missing. */
async function fetchMedium(address: string): Promise<Medium | undefined> {
  if (!address.startsWith('/')) return undefined;
  const response = await fetch(address).catch(() => undefined);
  const blob = response?.ok ? await response.blob() : undefined;
  return blob && isMediaType(blob.type) ? mediumOf(blob) : undefined;
}

export async function draftOfDeck({ id, title, deck, game, picked }: LinkedDeck): Promise<Draft> {
  const addresses = mediaOf(deck);
  const names = new Map(addresses.map((address, index) => [address, String(index + 1)]));
  const fetched = await Promise.all(addresses.map(fetchMedium));
  const media = new Map(fetched.flatMap((medium, index) => (medium ? [[String(index + 1), medium]] : [])));
  const list = fromDeck(deck, (address) => names.get(address) ?? '');
  return withList(
    { ...BLANK, title, game, picked, media, stored: id ? { id, title, deck } : undefined },
    list,
  );
}
