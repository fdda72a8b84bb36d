import { fetchGame, isBuiltIn } from '../../../components/connect/fetch-game.js';
import { addScript } from '../../../components/elements/core/add-script.js';
import type { GameElement } from '../../../components/kit/index.js';
import type { Rules } from '../../../components/rules/game.js';
import { sayShared } from '../decks/say-shared.js';
import { listedGames } from '../page/listed-games.js';
import { LANGUAGE } from '../page/say.js';
import { ROOT } from '../share/addresses.js';
import { newestRules } from './preset.js';

export interface LoadedGame {
  readonly tag: string;
  readonly rules: Rules;
  /** The path of its own script, if it is somebody else's. */
  readonly script?: string;
}

const phrases = new Map<string, Promise<unknown>>();

/** A game whose phrases do not come is played in English, and they are asked for again with the next. */
function fetchPhrases(file: string): Promise<unknown> {
  const coming =
    phrases.get(file) ??
    addScript(`${ROOT}elements/locales/${LANGUAGE}/${file}.js`).catch(() => phrases.delete(file));
  phrases.set(file, coming);
  return coming;
}

/** Fetches one of the page's listed games, with its phrases. A page that can show any game need not carry them all. */
export async function loadGame(game: string): Promise<LoadedGame> {
  const { element } = listedGames().find((each) => each.game === game) ?? {};
  const files = LANGUAGE === 'en' ? [] : ['common', ...(isBuiltIn(game) ? [game] : [])];
  try {
    const [tag] = await Promise.all([fetchGame(game, element, ROOT), ...files.map(fetchPhrases)]);
    const rules = newestRules(customElements.get(tag) as unknown as typeof GameElement);
    return { tag, rules, script: element?.script };
  } catch (cause) {
    throw new Error(sayShared('gameNotLoaded'), { cause });
  }
}
