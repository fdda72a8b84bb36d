// The HTML that puts a game in somebody's own page.
import { type Brand, brandProperties } from '../../../components/rules/brand.js';
import { type Deck, mapMedia } from '../../../components/rules/deck.js';
import { MB, megabytes } from '../decks/sizes.js';
import { absolute, ROOT } from './addresses.js';
import { fetchFile, withMediaInside } from './inline.js';
import { say } from './say.js';
import type { Shared } from './shared.js';

/** Of pictures and sounds written into a snippet. Few sites' editors would take more. */
const MOST_BYTES = MB;

type Attributes = Readonly<Record<string, string | undefined>>;

/** What a script tag's element carries with it. `style` is its brand. */
interface Contents {
  readonly deck?: Deck;
  readonly style?: string;
}

/** All ASCII, so that a page in any encoding shows the same text. */
const escape = (text: string): string =>
  text.replace(/[&<>]|[^ -~]/gu, (mark) => `&#${mark.codePointAt(0)};`);

/** JSON goes in single quotes, where it stays legible. */
const quoted = (value: string): string =>
  value.includes('"') ? `'${escape(value).replaceAll("'", '&#39;')}'` : `"${escape(value)}"`;

function element(tag: string, attributes: Attributes, inside = ''): string {
  const given = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}=${quoted(value)}` : ''));
  return `<${tag}${given.join('')}>${inside}</${tag}>`;
}

/** A room keeps its members' screens awake while they wait for a race. */
export const frameSnippet = (src: string, { title, room }: Shared): string =>
  element('iframe', {
    src,
    title,
    width: '100%',
    height: '640',
    style: 'border: 0',
    allow: room && 'screen-wake-lock',
  });

/** A classic script, unlike a module, loads from a host that sends no CORS header. */
export function scriptSnippet(
  { tag, script, preset, room }: Shared,
  lang: string,
  { deck, style }: Contents,
): string {
  // With no language of its own, an element speaks that of the page that it is in.
  const attributes = {
    src: room?.src,
    lang: lang === 'en' ? undefined : lang,
    deck: deck && JSON.stringify(deck),
    preset: preset && JSON.stringify(preset),
    'no-avatars': room && style && 'no-avatars',
    style,
  };
  const inside = room?.comment ? `\n  <!-- ${room.comment} -->\n` : '';
  const src = script ? absolute(script) : `${ROOT}elements/pairs-elements.js`;
  return `<script src="${src}" defer></script>\n${element(tag, attributes, inside)}`;
}

/** The deck with its media where another site can load them: on the server if it is stored, or else inside it. */
async function portableDeck({ deck, localMedia }: Shared): Promise<Deck | undefined> {
  if (!deck || !localMedia?.size) return deck && mapMedia(deck, absolute);
  const bytes = [...localMedia.values()].reduce((sum, { size }) => sum + size, 0);
  if (bytes > MOST_BYTES) throw new Error(say('tooLarge', { limit: megabytes(MOST_BYTES) }));
  return withMediaInside(deck, localMedia);
}

async function brandStyle(id: string): Promise<string> {
  const brand = JSON.parse(await (await fetchFile(`${ROOT}api/brands/${id}`)).text()) as Brand;
  return brandProperties(brand)
    .map((property) => property.join(': '))
    .join('; ');
}

export async function portableContents(shared: Shared, brandId?: string): Promise<Contents> {
  return { deck: await portableDeck(shared), style: brandId && (await brandStyle(brandId)) };
}
