import type { GameElement } from '../../kit/index.js';
import type { Room, RoomRound } from '../../protocol/rooms.js';
import { fetchGame, isBuiltIn } from '../fetch-game.js';
import type { RoomPhrase } from './phrases.js';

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

/** Finds the element to play an activity's game with, and gives it the activity's options and deck. */
export class RoomGame {
  /** Undefined until it is ready. */
  element?: GameElement;
  /** Why there is none: for a player, and for whoever wrote the page. */
  fault?: RoomPhrase;
  problem?: string;
  /** Of the deck that the element has. */
  deckRevision: number | null;
  /** Goes with the game's result, which may be in a dialog that covers the room. */
  readonly actions = Object.assign(document.createElement('div'), { slot: 'actions' });

  private isReleased = false;

  /** `arcade` is its origin. `children` are the page's own game elements, which come before the built-in ones. */
  constructor(
    private readonly room: Room,
    private readonly arcade: string,
    private readonly storagePrefix: string,
    readonly children: readonly Element[],
    onSettled: () => void,
  ) {
    this.deckRevision = room.deckRevision;
    this.actions.setAttribute('role', 'status');
    void this.find().then(() => this.isReleased || onSettled());
  }

  /** The element, unless it is one of the page's own. */
  get builtIn(): GameElement | undefined {
    const { element, children } = this;
    return element && !children.includes(element) ? element : undefined;
  }

  /** Whether a game is under way, or about to be. */
  get isBusy(): boolean {
    return Boolean(this.element?.isStarting || this.element?.currentRound);
  }

  get showsActions(): boolean {
    return this.element?.state === 'over' && Boolean(this.actions.assignedSlot);
  }

  /** Gives the next game the cards that a round came with, since the deck may have been corrected. */
  useDeckOf({ deck, deckRevision, rules, options }: RoomRound): void {
    if (!deck || !this.element) return;
    this.deckRevision = deckRevision;
    Object.assign(this.element, { deck, preset: { rules, options, ranked: true } });
  }

  /** Where a room has several games, each shows those of the counters that it has. */
  showCounters(counters: string | undefined, isForSeveral: boolean): void {
    const { builtIn } = this;
    if (!builtIn || !('counters' in builtIn)) return;
    const { counterNames } = builtIn.constructor as { counterNames?: readonly string[] };
    const own = counters?.split(/[\s,]+/).filter((name) => !isForSeveral || counterNames?.includes(name));
    builtIn.counters = own?.join(' ');
  }

  release(): void {
    this.isReleased = true;
    this.actions.remove();
  }

  private async find(): Promise<void> {
    const { children, room, storagePrefix } = this;
    const { rules, options, deck } = room;
    const found = await this.choose();
    this.problem = found && whyUnsuitable(found, room);
    if (!found || this.problem || this.isReleased) return;
    for (const child of children) child.toggleAttribute('hidden', child !== found);
    const preset = { rules, options, ranked: true };
    this.element = Object.assign(found as GameElement, { storagePrefix, seed: undefined, preset });
    // One of the page's own may still have the deck of another activity.
    if (deck || room.activities > 1) Object.assign(found, { deck: deck ?? undefined });
    this.element.quit();
    this.element.append(this.actions);
  }

  /** In a room of one activity, a child that cannot play it is the page's mistake. Otherwise it is for another. */
  private async choose(): Promise<Element | undefined> {
    const { children, room } = this;
    await Promise.all(children.map(({ localName }) => customElements.whenDefined(localName)));
    const own = children.find((child) => !whyUnsuitable(child, room));
    if (own || (children.length && room.activities === 1)) return own ?? children[0];
    const canFetch = isBuiltIn(room.game) || room.gameElement;
    const tag =
      canFetch && (await fetchGame(room.game, room.gameElement, this.arcade).catch(() => undefined));
    if (tag) return Object.assign(document.createElement(tag), { className: 'game' });
    this.fault = canFetch ? 'gameFailed' : 'gameElsewhere';
    return undefined;
  }
}
