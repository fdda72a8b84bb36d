import type { SafeStorage } from '../platform/storage.js';
import type { Submission } from '../protocol/arcade.js';
import { isRecord, type Outcome } from '../rules/game.js';

/** A finished game that its backend does not have yet. */
export interface WaitingGame extends Submission {
  /** Present while the player has yet to say whether to submit it. */
  readonly offer?: Pick<Outcome, 'score' | 'entries'>;
}

/** `finishedAt` is in milliseconds since 1970. */
export type Dated<Game> = Game & { readonly finishedAt: number };

const PREFIX = 'waiting:';
/** Where the arcade's pages kept all of them in one list, up to release 2. */
const RELEASED_LIST = 'waiting-scores';

const isGame = (raw: unknown): raw is WaitingGame & Record<string, unknown> =>
  isRecord(raw) && typeof raw.round === 'string' && Array.isArray(raw.moves);

/** The stored form of waiting games. Each has a key of its own, so that no tab writes over another's. */
export class WaitingGames<Game extends WaitingGame> {
  constructor(
    private readonly storage: SafeStorage,
    private readonly date: () => number,
  ) {}

  all(): Dated<Game>[] {
    return this.entries().map(([, game]) => game);
  }

  /** False if it will not outlast the page. */
  put(game: Dated<Game>): boolean {
    return this.storage.set(PREFIX + game.round, game);
  }

  remove(round: string): void {
    for (const [name, game] of this.entries()) if (game.round === round) this.storage.delete(name);
    this.keepListed(this.listed.filter((game) => game.round !== round));
  }

  private get listed(): (WaitingGame & Record<string, unknown>)[] {
    return this.storage.list(RELEASED_LIST, isGame);
  }

  private keepListed(games: readonly WaitingGame[]): void {
    this.storage.set(RELEASED_LIST, games.length ? games : undefined);
  }

  /** A game leaves the released list only once it is stored under its own key. */
  private entries(): [name: string, game: Dated<Game>][] {
    const { storage } = this;
    const move = ({ keptAt, ...game }: Record<string, unknown>): boolean =>
      this.put({ ...(game as unknown as Game), finishedAt: Number(keptAt) || this.date() });
    this.keepListed(this.listed.filter((game) => !move(game)));
    return storage.names(PREFIX).flatMap((name) => {
      const game = storage.get(name);
      return isGame(game) ? [[name, game as unknown as Dated<Game>]] : [];
    });
  }
}
