// The addresses that people pass on: a game's, a deck's or a room's, and their embeds'.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import type { Catalogue, GameSummary } from '../../components/rules/catalogue.js';
import { isRecord } from '../../components/rules/game.js';
import { pickedIn } from '../../components/rules/options.js';
import { nameOf } from '../brands/markup.js';
import type { ServedBrand } from '../brands/served.js';
import { MEGABYTE, TITLE_CHARACTERS } from '../limits.js';

const ROOM = /^(\/embed)?\/room\/([^/]+)\/?$/;
const HOST = /^\/room\/([^/]+)\/host\/?$/;
const DECK_PLAYER = '/decks/play/';

export interface Link {
  /** A `page` acts on a session, and only an `embed` may be framed. */
  readonly kind: 'game page' | 'deck page' | 'room page' | 'host page' | 'embed';
  /** Its shell's. */
  readonly route: string;
  /** Its embed's path, with no language. */
  readonly embed: string;
  readonly code?: string;
  readonly game?: string;
  readonly deckId?: string;
  readonly brandId?: string;
  /** What its query picks for the game's choices. */
  readonly picked?: Readonly<Record<string, string>>;
}

/** What a link leads to, in anybody's language. */
export interface Subject {
  readonly title?: string;
  readonly game?: string;
  /** For a game that the site was built without. */
  readonly gameTitle?: string;
  readonly brand?: ServedBrand;
}

export interface Preview {
  readonly title: string;
  readonly description: string;
  readonly site: string;
  /** Its path. */
  readonly picture?: string;
}

interface Words {
  readonly play: string;
  readonly games: Readonly<Record<string, { readonly title: string; readonly about: string }>>;
}

/** As site/build/link-previews.ts writes it. */
interface Built {
  readonly games: readonly { readonly id: string; readonly address: string; readonly picture: string }[];
  readonly words: Readonly<Record<string, Words>>;
}

/** Of the deck that travels in a hash. Undefined if that is none, or is damaged. */
export function carriedTitle(hash: string): string | undefined {
  try {
    const packed = Buffer.from(/^#1\.([\w-]+)/.exec(hash)?.[1] ?? '', 'base64url');
    const raw: unknown = JSON.parse(inflateSync(packed, { maxOutputLength: MEGABYTE }).toString());
    return isRecord(raw) && typeof raw.title === 'string' ? raw.title.slice(0, TITLE_CHARACTERS) : undefined;
  } catch {
    return undefined;
  }
}

export class Links {
  private readonly built: Built;

  constructor(
    siteDir: string,
    private readonly catalogue: Catalogue,
    /** The whole arcade's. */ private readonly brand?: ServedBrand,
  ) {
    this.built = JSON.parse(readFileSync(join(siteDir, 'links.json'), 'utf8')) as Built;
  }

  /** `path` has no language. */
  at(path: string, search: string): Link | undefined {
    const [, embedded = '', code] = ROOM.exec(path) ?? [];
    if (code) {
      const route = `${embedded}/room/code/`;
      return { kind: embedded ? 'embed' : 'room page', route, embed: `/embed/room/${code}`, code };
    }
    const [, hosted] = HOST.exec(path) ?? [];
    if (hosted)
      return { kind: 'host page', route: '/room/code/host/', embed: `/embed/room/${hosted}`, code: hosted };
    const query = new URLSearchParams(search);
    const [deckId, brandId] = [query.get('deck') || undefined, query.get('brand') || undefined];
    const { game, choices } =
      (path === DECK_PLAYER ? this.deckGame(query.get('game')) : this.gameAt(path)) ?? {};
    if (!game) return undefined;
    const link = { route: path, embed: `/embed/${game}/`, game };
    if (path === link.embed) return { ...link, kind: 'embed', deckId, brandId };
    if (path !== DECK_PLAYER) return { ...link, kind: 'game page' };
    return { ...link, kind: 'deck page', deckId, picked: pickedIn({ choices }, query) };
  }

  preview({ title, game = '', gameTitle = '', brand = this.brand }: Subject, language = 'en'): Preview {
    const { play, games } = this.built.words[language] as Words;
    const site = nameOf(brand);
    const own = Object.hasOwn(games, game) ? games[game] : undefined;
    const name = own?.title ?? this.catalogue.findGame(game)?.title ?? gameTitle;
    const picture = brand?.icon ?? this.built.games.find(({ id }) => id === game)?.picture;
    return {
      site,
      title: title || name || site,
      description: title ? play.replace('{game}', () => name) : (own?.about ?? ''),
      // Readers of Open Graph show no SVG.
      picture: picture?.endsWith('.svg') ? undefined : picture,
    };
  }

  /** The game of that name if it can show a deck, or else the first that can. */
  private deckGame(name: string | null): GameSummary | undefined {
    const games = this.catalogue.games.filter(
      ({ game, takesDeck, element }) =>
        takesDeck && (element ?? this.built.games.some(({ id }) => id === game)),
    );
    return games.find(({ game }) => game === name) ?? games[0];
  }

  private gameAt(path: string): GameSummary | undefined {
    const own = this.built.games.find(({ id, address }) => path === address || path === `/embed/${id}/`);
    return this.catalogue.games.find(({ game, element }) =>
      element ? path === `/embed/${game}/` : game === own?.id,
    );
  }
}
