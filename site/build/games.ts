// A game's page, tile, replay and challenge follow from its folder. The site adds to a page only what needs the arcade.
import { existsSync, readFileSync } from 'node:fs';
import { type Listing, listGames } from '../../components/build/games.js';
import { BUILT_IN } from '../../components/rules/registry.js';
import { say } from './phrases.js';

export interface GamePage extends Listing {
  readonly address: string;
  /** The drawing on its tile, as SVG. */
  readonly tile: string;
  /** The scripts of its page, its replay and its challenge, by name. Each is bundled with the game's element alone. */
  readonly scripts: Readonly<Record<string, string>>;
  /** An include in place of the bare element. */
  readonly markup?: string;
  /** A sheet of `site/styles`. */
  readonly styles?: string;
}

function gamePage(listing: Listing): GamePage {
  const { id, address = `/games/${id}/` } = listing;
  if (!BUILT_IN.findGame(id))
    throw new Error(`components/games/${id} has no rules in components/rules/registry.ts.`);
  const script = `site/scripts/games/${id}/page.ts`;
  return {
    ...listing,
    address,
    tile: readFileSync(`components/games/${id}/tile.svg`, 'utf8'),
    scripts: {
      [id]: existsSync(script) ? script : 'site/scripts/play/plain-game.ts',
      [`watch-${id}`]: 'site/scripts/play/watch.ts',
      ...(listing.challenge && { [`challenge-${id}`]: 'site/scripts/challenge/page.ts' }),
    },
    markup: existsSync(`site/includes/games/${id}.njk`) ? `games/${id}.njk` : undefined,
    styles: existsSync(`site/styles/games/${id}.css`) ? `games/${id}` : undefined,
  };
}

export const gamePages = (): GamePage[] => listGames().map(gamePage);

/** What templates know of the games, in the language that is being rendered. */
export function namedGames(): object {
  const games = BUILT_IN.games.map(({ game, boards }) => ({
    game,
    title: say(`${game}.title`),
    boards: boards.map((board) => ({ ...board, label: say(`board-names.${board.id}`) })),
  }));
  const listings = gamePages().map((page) => ({
    ...page,
    ...games.find(({ game }) => game === page.id),
    description: say(`descriptions.${page.id}`),
  }));
  return {
    listings,
    challenges: listings.filter(({ challenge }) => challenge),
    games,
  };
}
