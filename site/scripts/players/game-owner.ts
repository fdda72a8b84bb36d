import { arcade } from '#arcade';
import { ownerId } from './belongings.js';
import { onCheckIn } from './presence.js';

/** Has a game keep its settings, saves and records among the things of the page's player. */
export function keepForOwner(game: { storagePrefix: string; playerId?: string }): void {
  game.storagePrefix = arcade.storagePrefix;
  game.playerId = ownerId();
  onCheckIn(() => (game.playerId = ownerId()));
}
