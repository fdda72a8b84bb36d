// Each way of putting another deck in the maker.
import { mediaOf } from '../../../components/rules/deck.js';
import { type LinkedDeck, LONGEST_TITLE } from '../../scripts/decks/link.js';
import type { Choices } from '../../scripts/decks/list/choices.js';
import { fromDeck } from '../../scripts/decks/list/from-deck.js';
import { readFile } from '../../scripts/decks/list/read.js';
import { writeList } from '../../scripts/decks/list/write.js';
import { storedDeck } from '../../scripts/decks/stored-decks.js';
import { fetchFile } from '../../scripts/share/inline.js';
import { isDeckFile, readDeckFile } from './deck-file.js';
import { BLANK, type Draft, withList } from './draft.js';
import { isMediaType, isStoredAddress, type Medium, mediumOf, type NamedMedium } from './medium.js';
import { say } from './say.js';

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

/** Rejects if one of the arcade's own pictures or sounds cannot be had. The card of another site's says that its file is missing. */
export async function draftOfDeck({ title, deck, game, picked }: LinkedDeck): Promise<Draft> {
  const addresses = mediaOf(deck);
  const names = new Map(addresses.map((address, index) => [address, String(index + 1)]));
  const nameOf = (address: string): string => names.get(address) ?? '';
  const media = await Promise.all(
    addresses
      .filter(isStoredAddress)
      .map(async (address): Promise<NamedMedium> => [nameOf(address), await fetchMedium(address)]),
  );
  return withList({ ...BLANK, title, game, picked, media: new Map(media) }, fromDeck(deck, nameOf));
}

async function fetchMedium(address: string): Promise<Medium> {
  const blob = await fetchFile(address).catch(() => undefined);
  if (!blob || !isMediaType(blob.type)) throw new Error(say('mediaNotLoaded'));
  return mediumOf(blob, address);
}

/** One of the player's own decks, which storing the draft will correct. */
export async function draftOfStored(id: string, { game, picked }: Draft): Promise<Draft> {
  const { revision = 1, ...latest } = await storedDeck(id);
  return { ...(await draftOfDeck({ ...latest, game, picked })), stored: { id, revision } };
}
