import type { ReactiveController } from 'lit';
import type { GameElement, Leader, PairsStartEvent, Play } from '../../kit/index.js';
import { IllegalMove, type Move, type Progress, type Recording, replay } from '../../rules/game.js';
import type { Bests } from '../../protocol/arcade.js';
import type { Member, Room } from '../../protocol/rooms.js';

/** A seed from the room, with the moves that have been played on it. */
export interface Deal {
  readonly seed: string;
  readonly bests?: Bests;
  readonly moves?: readonly Move[];
}

/** What a game asks of its room, and tells it. */
export interface Dealer {
  deal(): Deal | Promise<Deal> | undefined;
  leaders(board: string, limit: number): Promise<Leader[]>;
  moved(recording: Recording): void;
  finished(recording: Recording): void;
  changed(): void;
}

/**
 * A game element, held to a room's options and deck. This alone reaches for what the kit gives a game's own class:
 * made public, that would be carried by every page that has a game.
 */
export class RoomGame implements ReactiveController {
  /** Goes with the game's result, which may be in a dialog that covers the room. */
  readonly actions = Object.assign(document.createElement('div'), { slot: 'actions' });

  private readonly play: Play;
  private readonly listening = new AbortController();
  /** The deal that the game has been given, and has yet to begin. */
  private coming?: Deal;
  private latestStart?: PairsStartEvent;
  private isCatchingUp = false;
  private told = '';

  constructor(
    readonly element: GameElement,
    private readonly room: Room,
    storagePrefix: string,
    private readonly dealer: Dealer,
  ) {
    const { rules, options, deck } = room;
    const { signal } = this.listening;
    this.play = element['play'];
    this.quit();
    Object.assign(element, { storagePrefix, seed: undefined, preset: { rules, options } }, deck && { deck });
    this.actions.setAttribute('role', 'status');
    element.append(this.actions);
    element.addController(this);
    element.addEventListener('pairs-start', (event) => this.answer(event), { signal });
    element.addEventListener('pairs-move', ({ detail }) => dealer.moved(detail), { signal });
    element.addEventListener('pairs-over', ({ detail, ranked }) => ranked && dealer.finished(detail), {
      signal,
    });
    element.addEventListener(
      'pairs-leaderboard',
      (event) => event.respondWith(dealer.leaders(event.detail.board, event.detail.limit)),
      { signal },
    );
  }

  /** The seed of the game that is under way, or about to be. */
  get seed(): string | undefined {
    if (this.play.isUnderWay) return this.play.recording?.seed;
    return this.element['scene'].status === 'starting' ? this.coming?.seed : undefined;
  }

  get showsActions(): boolean {
    return this.element.state === 'over' && Boolean(this.actions.assignedSlot);
  }

  /** How far the player has got: by the rules' own measure, or else by the score. */
  get progress(): Partial<Progress> & { score?: number } {
    const { rules, state } = this.play;
    try {
      if (!rules.progress) return { score: Math.round(rules.outcome(state).score) };
      const { share, attempts } = rules.progress(state);
      return { share: Math.min(1, Math.max(0, share)), attempts };
    } catch {
      // Somebody else's rules need have no outcome until a game ends.
      return {};
    }
  }

  playAs({ id }: Member): void {
    if (this.element.playerId !== String(id)) this.element.bests = {};
    this.element.playerId = String(id);
  }

  /** Drops any game, and closes any dialog. */
  quit(): void {
    this.coming = this.latestStart = undefined;
    this.element['scene'].quit();
  }

  release(): void {
    this.quit();
    this.listening.abort();
    this.element.removeController(this);
    this.actions.remove();
  }

  /** By itself a game would begin from no moves, and call a deck or options that the arcade does not rank unranked. */
  hostUpdate(): void {
    const { play, coming } = this;
    const { recording, rules } = play;
    if (!recording) return;
    this.coming = undefined;
    if (recording.seed !== coming?.seed) return;
    const continued = { ...recording, moves: coming.moves ?? [] };
    const hasMoves = continued.moves.length > 0 && !(replay(rules, continued) instanceof IllegalMove);
    this.isCatchingUp = hasMoves || !play.isRanked;
    if (this.isCatchingUp) play.begin(hasMoves ? continued : recording);
    if (hasMoves) play.pause();
  }

  hostUpdated(): void {
    if (this.isCatchingUp) this.element.requestUpdate();
    this.isCatchingUp = false;
    // Some games are drawn on every frame, and the room need not be.
    const news = [this.element.state, this.seed, this.showsActions].join();
    if (news !== this.told) this.dealer.changed();
    this.told = news;
  }

  private answer(event: PairsStartEvent): void {
    const { element, room, play } = this;
    const ofRoom = play.versions.find(({ version }) => version === room.rules)?.readOptions(room.options);
    // Practice has other options.
    const isRoomGame = JSON.stringify(event.detail.options) === JSON.stringify(ofRoom);
    const deal = isRoomGame ? this.dealer.deal() : undefined;
    const take = (dealt: Deal): string => {
      if (this.latestStart === event) this.coming = dealt;
      element.bests = dealt.bests ?? element.bests;
      return dealt.seed;
    };
    this.latestStart = event;
    if (deal) event.respondWith(deal instanceof Promise ? deal.then(take) : take(deal));
  }
}
