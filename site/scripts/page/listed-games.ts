import type { GameSummary } from '../../../components/rules/catalogue.js';

export interface ListedGame extends GameSummary {
  /** The server ranks it, but the site was built without it. */
  readonly isExtra: boolean;
  /** Whether the site can show it: in a room, a replay, an embed or a preview. */
  readonly hasElement: boolean;
  /** Of the page that it is played on. */
  readonly address?: string;
}

/** The games and their boards, as the page lists them: a page of scores need not load any rules. */
export function listedGames(): ListedGame[] {
  const { games = '[]', servedGames } = document.querySelector<HTMLElement>('[data-games]')?.dataset ?? {};
  const built = JSON.parse(games) as GameSummary[];
  const all = servedGames ? (JSON.parse(servedGames) as GameSummary[]) : built;
  // The site's own have their names in the page's language.
  return all.map((each) => {
    const own = built.find(({ game }) => game === each.game);
    const boards = each.boards.map((board) => own?.boards.find(({ id }) => id === board.id) ?? board);
    return { ...each, ...own, boards, isExtra: !own, hasElement: Boolean(own ?? each.element) };
  });
}
