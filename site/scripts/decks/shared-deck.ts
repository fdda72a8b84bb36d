import { arcade } from '#arcade';
import { mediaOf } from '../../../components/rules/deck.js';
import { ownBrands } from '../brands/stored.js';
import type { Shared } from '../share/shared.js';
import { DECK_GAMES } from './games.js';
import { type LinkedDeck, writeLink } from './link.js';
import { titleOf } from './say-shared.js';
import { storedDeck } from './stored-decks.js';

/** A deck for the Share dialog. Pictures and sounds fit in no link, so with those only a stored deck has one. */
export async function sharedDeck(linked: LinkedDeck): Promise<Shared> {
  const { id, deck, game } = linked;
  const link = id || !mediaOf(deck).length ? await writeLink(linked) : undefined;
  const { search, hash } = new URL(link ?? location.pathname, location.href);
  const embed = arcade.url(`/embed/${game}/${search.replace(/[?&]game=[^&]*/, '')}${hash}`);
  return {
    title: titleOf(linked),
    tag: DECK_GAMES[game],
    deck,
    link,
    embed,
    brandId: id && (await storedDeck(id)).brandId,
    ownBrands: arcade.online && ownBrands,
  };
}
