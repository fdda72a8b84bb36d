import { arcade } from '#arcade';
import type { GameElement } from '../../../components/kit/index.js';
import { heirs, ownerId } from './belongings.js';
import { onCheckIn } from './presence.js';

/**
 * Has a game keep its settings, saves and records among the things of the page's player. If a guest registers in
 * another tab, the game under way goes along with the rest of their things.
 */
export function keepForOwner(game: GameElement): void {
  let earlierHeirs = 0;
  function update(isUnderWay = game.state !== 'idle'): void {
    if (!isUnderWay) earlierHeirs = heirs().length;
    game.playerId = (arcade.player ? undefined : heirs()[earlierHeirs]) ?? ownerId();
  }
  game.storagePrefix = arcade.storagePrefix;
  update();
  game.addEventListener('pairs-start', () => update(false));
  addEventListener('storage', () => update());
  onCheckIn(() => update());
}
