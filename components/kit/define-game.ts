import { define } from '../elements/core/define.js';
import { PairsButton } from '../elements/pairs-button/pairs-button.js';
import { PairsDialog } from '../elements/pairs-dialog/pairs-dialog.js';
import { PairsPlayback } from '../elements/pairs-playback/pairs-playback.js';
import type { Game } from './game.js';

/** Registers a game, and the button, dialog and replay controls that every game has. A tag that is taken is left as it is. */
export function defineGame(tag: string, game: CustomElementConstructor & { readonly game: Game }): void {
  if (!game.game?.versions?.length) throw new Error(`<${tag}> needs static game = { versions: [rules] }.`);
  define('pairs-button', PairsButton);
  define('pairs-dialog', PairsDialog);
  define('pairs-playback', PairsPlayback);
  define(tag, game);
}
