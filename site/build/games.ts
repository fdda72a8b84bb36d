// A game's page, tile, replay and challenge follow from its folder. The site adds to a page only what needs the arcade.
import { readFileSync } from 'node:fs';
import { type Listing, listGames } from '../../components/build/games.js';
import { BUILT_IN } from '../../components/rules/registry.js';
import { relabel } from './option-names.js';
import { pageFile } from './page-folders.js';
import { say } from './phrases.js';

export interface GamePage extends Listing {
  readonly address: string;
  /** The drawing on its tile, as SVG. */
  readonly tile: string;
  /** An include in place of the bare element. */
  readonly markup?: string;
}

export function gamePage(listing: Listing): GamePage {
  const { id, address = `/games/${id}/` } = listing;
  if (!BUILT_IN.findGame(id))
    throw new Error(`components/games/${id} has no rules in components/rules/registry.ts.`);
  return {
    ...listing,
    address,
    tile: readFileSync(`components/games/${id}/tile.svg`, 'utf8'),
    markup: pageFile('game', '_markup.njk', id),
  };
}

/** Stands for any game that comes through `EXTRA_GAMES`. The server fills in which: see server/http/extra-pages.ts. */
const EXTRA_GAME = {
  base: '/variants',
  title: '@@gameTitle@@',
  address: '/embed/@@gameId@@/',
  element: '@@gameTag@@',
  script: '@@gameScript@@',
};

/** What templates know of the games, in the language that is being rendered. */
export function namedGames(isServed: boolean): object {
  const pages = listGames().map(gamePage);
  const games = BUILT_IN.games.map(({ game, boards, takesDeck, choices }) => ({
    game,
    address: pages.find(({ id }) => id === game)?.address,
    title: say(`${game}.title`),
    boards: boards.map((board) => ({ ...board, label: say(`board-names.${board.id}`) })),
    takesDeck,
    choices: relabel(game, choices, (key) => say(`option-names.${key}`)),
  }));
  const listings = pages.map((page) => ({
    ...page,
    ...games.find(({ game }) => game === page.id),
    description: say(`descriptions.${page.id}`),
  }));
  const extra = isServed ? [EXTRA_GAME] : [];
  return {
    listings,
    shown: [...listings, ...extra],
    // Every deck's result offers a challenge.
    challenges: [...listings.filter(({ challenge, takesDeck }) => challenge || takesDeck), ...extra],
    games,
  };
}
