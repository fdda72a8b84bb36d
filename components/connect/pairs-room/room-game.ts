import type { GameElement } from '../../kit/index.js';
import type { Room } from '../../protocol/rooms.js';
import { BUILT_IN_GAMES } from '../games.generated.js';
import type { RoomPhrase } from './phrases.js';

/** Fetches the code of that game alone. */
async function makeBuiltInGame({ game }: Room): Promise<Element> {
  const { tag, load } = BUILT_IN_GAMES[game as keyof typeof BUILT_IN_GAMES];
  if (!customElements.get(tag)) await load();
  return Object.assign(document.createElement(tag), { className: 'game' });
}

/** Why an element cannot play a room's game, for whoever wrote the page. It may have its own copy of the kit. */
function whyUnsuitable(element: Element, room: Room): string | undefined {
  const { game } = element.constructor as Partial<typeof GameElement>;
  const tag = `<${element.localName}>`;
  if (!game?.versions) return `${tag} is not a game: it must extend GameElement from pairs-elements/kit.`;
  if (!('startRound' in element)) return `${tag} needs to be built again, with a newer pairs-elements.`;
  const hasRules = game.versions.some(({ game, version }) => game === room.game && version === room.rules);
  return hasRules
    ? undefined
    : `This room plays version ${room.rules} of ${room.gameTitle}, and ${tag} does not.`;
}

/** Finds the element to play a room's game with, and gives it the room's options and deck. */
export class RoomGame {
  /** Undefined until it is ready. */
  element?: GameElement;
  /** Why there is none: for a player, and for whoever wrote the page. */
  fault?: RoomPhrase;
  problem?: string;
  /** Goes with the game's result, which may be in a dialog that covers the room. */
  readonly actions = Object.assign(document.createElement('div'), { slot: 'actions' });

  private isReleased = false;

  /** `child` is the page's own game element, if it gave one. */
  constructor(
    private readonly room: Room,
    private readonly storagePrefix: string,
    readonly child: Element | undefined,
    onSettled: () => void,
  ) {
    this.actions.setAttribute('role', 'status');
    if (child || Object.hasOwn(BUILT_IN_GAMES, room.game))
      void this.find().then(() => this.isReleased || onSettled());
    else this.fault = 'gameElsewhere';
  }

  /** Whether a game is under way, or about to be. */
  get isBusy(): boolean {
    return Boolean(this.element?.isStarting || this.element?.currentRound);
  }

  get showsActions(): boolean {
    return this.element?.state === 'over' && Boolean(this.actions.assignedSlot);
  }

  release(): void {
    this.isReleased = true;
    this.actions.remove();
  }

  private async find(): Promise<void> {
    const { child, room, storagePrefix } = this;
    const { rules, options, deck } = room;
    const found = await (child
      ? customElements.whenDefined(child.localName).then(() => child)
      : makeBuiltInGame(room).catch(() => undefined));
    if (!found) this.fault = 'gameFailed';
    this.problem = found && whyUnsuitable(found, room);
    if (!found || this.problem || this.isReleased) return;
    const preset = { rules, options, ranked: true };
    this.element = Object.assign(
      found as GameElement,
      { storagePrefix, seed: undefined, preset },
      deck && { deck },
    );
    this.element.quit();
    this.element.append(this.actions);
  }
}
