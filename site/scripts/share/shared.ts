import type { Preset } from '../../../components/kit/game.js';
import type { OwnBrands } from '../../../components/protocol/brands.js';
import type { Deck } from '../../../components/rules/deck.js';

/** A game, a deck or a room, as the Share dialog needs it. Its addresses are in the page's language. */
export interface Shared {
  readonly title: string;
  /** A deck whose pictures and sounds are only in this browser has none. */
  readonly link?: string;
  readonly whyNoLink?: string;
  /** For its link and QR code, where others cannot reach this page's. */
  readonly origin?: string;
  readonly embed: string;
  /** Of the element that plays it. */
  readonly tag: string;
  /** The path of the script that defines the tag, if it is somebody else's game. */
  readonly script?: string;
  /** The options that its maker fixed. */
  readonly preset?: Preset;
  readonly deck?: Deck;
  /** The pictures and sounds that are only in this browser, by their addresses in the deck. */
  readonly localMedia?: ReadonlyMap<string, Blob>;
  /** The brand that its owner gave it. */
  readonly brandId?: string | null;
  /** Loads the brands that it can be shared in, where the player may have some. */
  readonly ownBrands?: () => Promise<OwnBrands>;
  /** A room needs its server, so it has no file. `comment` goes inside its element. */
  readonly room?: { readonly src: string; readonly comment?: string };
}
