import { arcade } from '#arcade';
import type { GameElement } from '../../../components/kit/index.js';
import { ownerId, registeredGuests } from './player-storage.js';
import { onSession } from './session.js';
import { syncSettings } from './settings.js';

/**
 * Has a game keep its settings, saves and records for the page's player. If a guest registers in another tab, the game
 * under way goes to the new player with the rest of their things.
 */
export function keepForOwner(game: GameElement): void {
  let registeredBefore = 0;
  function update(isUnderWay = game.state !== 'idle'): void {
    if (!isUnderWay) registeredBefore = registeredGuests().length;
    game.playerId = (arcade.player ? undefined : registeredGuests()[registeredBefore]) ?? ownerId();
  }
  game.storagePrefix = arcade.storage.prefix;
  update();
  game.addEventListener('pairs-start', () => update(false));
  addEventListener('storage', () => update());
  onSession(() => update());
  syncSettings(game);
}
