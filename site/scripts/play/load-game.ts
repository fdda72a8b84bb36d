import { fetchGame } from '../../../components/connect/fetch-game.js';
import type { GameElement } from '../../../components/kit/index.js';
import type { Rules } from '../../../components/rules/game.js';
import { sayShared } from '../decks/say-shared.js';
import { listedGames } from '../page/listed-games.js';
import { ROOT } from '../share/addresses.js';
import './game-phrases.js';
import { newestRules } from './preset.js';

export interface LoadedGame {
  readonly tag: string;
  readonly rules: Rules;
  /** The path of its own script, if it is somebody else's. */
  readonly script?: string;
}

/** Fetches one of the page's listed games, with its phrases. A page that can show any game need not carry them all. */
export async function loadGame(game: string): Promise<LoadedGame> {
  const { element } = listedGames().find((each) => each.game === game) ?? {};
  try {
    const tag = await fetchGame(game, element, ROOT);
    const rules = newestRules(customElements.get(tag) as unknown as typeof GameElement);
    return { tag, rules, script: element?.script };
  } catch (cause) {
    throw new Error(sayShared('gameNotLoaded'), { cause });
  }
}
