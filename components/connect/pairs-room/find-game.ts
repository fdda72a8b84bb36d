import type { GameElement } from '../../kit/index.js';
import { BUILT_IN_GAMES } from '../games.generated.js';
import type { Room } from '../../protocol/rooms.js';

/** The custom element that a page has put inside a room, if it has. */
export const childGame = (room: Element): Element | undefined =>
  Array.from(room.children).find(({ localName }) => localName.includes('-'));

export const isBuiltIn = ({ game }: Room): boolean => Object.hasOwn(BUILT_IN_GAMES, game);

/** Fetches the code of that game alone. */
export async function makeBuiltInGame({ game }: Room): Promise<Element> {
  const { tag, load } = BUILT_IN_GAMES[game as keyof typeof BUILT_IN_GAMES];
  if (!customElements.get(tag)) await load();
  return Object.assign(document.createElement(tag), { className: 'game' });
}

/** Why an element cannot play a room's game, for whoever wrote the page. It may have its own copy of the kit. */
export function whyUnsuitable(element: Element, room: Room): string | undefined {
  const { game } = element.constructor as Partial<typeof GameElement>;
  const tag = `<${element.localName}>`;
  if (!game?.versions) return `${tag} is not a game: it must extend GameElement from pairs-elements/kit.`;
  const hasRules = game.versions.some(({ game, version }) => game === room.game && version === room.rules);
  return hasRules
    ? undefined
    : `This room plays version ${room.rules} of ${room.gameTitle}, and ${tag} does not.`;
}
