import type { Catalogue } from '../../components/rules/catalogue.js';
import type { Fills } from './shells.js';

const KINDS = ['embed', 'watch', 'challenge'];

export interface ExtraPage {
  /** Of the shell that all such games share: see site/build/games.ts. */
  readonly route: string;
  readonly fills: Fills;
}

/** By route, the pages of the games that the site was built without, and that came with an element. */
export function extraPages({ games }: Catalogue): ReadonlyMap<string, ExtraPage> {
  const pages = new Map<string, ExtraPage>();
  for (const { game, title, boards, element } of games) {
    if (!element) continue;
    const fills = {
      gameId: game,
      gameTitle: title,
      gameBoards: JSON.stringify(boards),
      gameTag: element.tag,
      gameScript: element.script,
    };
    for (const kind of KINDS) pages.set(`/${kind}/${game}/`, { route: `/variants/${kind}/extra/`, fills });
  }
  return pages;
}
