import { arcade } from '#arcade';
import { mediaOf } from '../../../components/rules/deck.js';
import { ownBrands } from '../brands/stored.js';
import { loadGame } from '../play/load-game.js';
import { presetFor } from '../play/preset.js';
import type { Shared } from '../share/shared.js';
import { type LinkedDeck, writeLink } from './link.js';
import { titleOf } from './say-shared.js';
import { storedDeck } from './stored-decks.js';

/** A deck for the Share dialog. Pictures and sounds fit in no link, so with those only a stored deck has one. */
export async function sharedDeck(linked: LinkedDeck): Promise<Shared> {
  const { id, deck, game, picked } = linked;
  const { tag, rules, script } = await loadGame(game);
  const link = id || !mediaOf(deck).length ? await writeLink(linked) : undefined;
  const url = new URL(link ?? location.pathname, location.href);
  url.searchParams.delete('game');
  const embed = arcade.url(`/embed/${game}/${url.search}${url.hash}`);
  return {
    title: titleOf(linked),
    tag,
    script,
    preset: presetFor(rules, picked, deck),
    deck,
    link,
    embed,
    brandId: id && (await storedDeck(id)).brandId,
    ownBrands: arcade.online && ownBrands,
  };
}
