import type { Board, Rules } from './game.js';

/** What a browser needs to show a game that the site was built without. */
export interface GameScript {
  readonly tag: string;
  /** The path on the arcade of a classic script that defines the tag. */
  readonly script: string;
}

/** A game over all its versions. Its boards are the newest version's, then those that only older ones have. */
export type GameSummary = Pick<Rules, 'game' | 'title' | 'boards' | 'takesDeck' | 'choices'> & {
  readonly element?: GameScript;
};

const hasBoard = ({ boards }: GameSummary, id: string): boolean => boards.some((board) => board.id === id);

/** Some games, each with every version of its rules. */
export class Catalogue {
  /** In the order in which they were given. */
  readonly games: readonly GameSummary[];
  private readonly newestFirst: readonly Rules[];

  /** A game's versions may come in any order. `elements` are by game. */
  constructor(all: readonly Rules[], elements?: ReadonlyMap<string, GameScript>) {
    this.newestFirst = [...all].sort((one, other) => other.version - one.version);
    this.games = [...new Set(all.map(({ game }) => game))].map((game) => {
      const versions = this.newestFirst.filter((rules) => rules.game === game);
      const boards = versions
        .flatMap((rules) => rules.boards)
        .filter((board, index, every) => every.findIndex(({ id }) => id === board.id) === index);
      const { title, takesDeck, choices } = versions[0] as Rules;
      return { game, title, boards, takesDeck, choices, element: elements?.get(game) };
    });
  }

  findGame(id: string): GameSummary | undefined {
    return this.games.find(({ game }) => game === id);
  }

  findRules(game: string, version: number): Rules | undefined {
    return this.newestFirst.find((rules) => rules.game === game && rules.version === version);
  }

  newestVersion(game: string): number | undefined {
    return this.newestFirst.find((rules) => rules.game === game)?.version;
  }

  findBoard(id: string): { readonly game: GameSummary; readonly board: Board } | undefined {
    const game = this.games.find((each) => hasBoard(each, id));
    return game && { game, board: game.boards.find((board) => board.id === id) as Board };
  }
}

export const boardIds = ({ boards }: GameSummary): string[] => boards.map(({ id }) => id);
