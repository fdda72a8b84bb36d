import type { LitElement, ReactiveController } from 'lit';
import { FocusDetour, focusedElement } from '../../elements/core/focus-detour.js';
import { Announcer } from '../../kit/controllers/announcer.js';
import { DETOUR_MS } from '../../kit/controllers/focus-relay.js';
import { InputModality } from '../../kit/controllers/input-modality.js';
import type { Screen } from './screen.js';
import { newsOf } from './views/news.js';
import { isRaceElsewhere } from './views/race.js';
import type { Words } from './views/words.js';
import type { RoomSession } from './room-session.js';

/** Moves the focus as the room's screen changes, and announces its news. It says nothing of any rival. */
export class RoomFocusController implements ReactiveController {
  readonly announcer: Announcer;

  private readonly modality: InputModality;
  private readonly detour = new FocusDetour(DETOUR_MS);
  private shown?: Screen;
  private news: readonly string[] = [];
  private hadFocus = false;
  private wasRaceElsewhere = false;

  constructor(
    private readonly host: LitElement,
    private readonly words: Words,
    private readonly now: () => { readonly screen: Screen; readonly session?: RoomSession },
  ) {
    this.announcer = new Announcer(host);
    this.modality = new InputModality(host);
    host.addController(this);
  }

  private get headline(): string {
    return this.host.renderRoot.querySelector('.sheet :is(h3, .message, .notice)')?.textContent ?? '';
  }

  hostUpdate(): void {
    this.hadFocus = this.host.isConnected && this.host.matches(':focus-within');
  }

  hostUpdated(): void {
    const { screen, session } = this.now();
    const { shown } = this;
    this.shown = screen;
    this.announceNews(session);
    if (session) this.announceRaceElsewhere(session);
    if (screen === shown) return;
    const seconds = session?.current?.race.secondsLeft;
    if (screen === 'countdown' && seconds) this.announcer.announce(this.words.say('startsIn', { seconds }));
    const { activeElement, body } = this.host.ownerDocument;
    // A race takes the focus from outside the room too, unless the page's own controls have it.
    const isUrgent = screen === 'countdown' || shown === 'countdown';
    if (this.hadFocus || (isUrgent && activeElement === body)) void this.moveFocus(session, isUrgent);
    else if (shown === 'game' && !seconds) this.announcer.announce(this.headline);
  }

  /** A game's result carries the news if it has a place for it. */
  private announceNews(session?: RoomSession): void {
    const news = session ? newsOf(session, this.words) : [];
    const game = session?.activity?.game;
    const line = game?.showsActions ? news.join(' ') : '';
    if (game && game.actions.textContent !== line) game.actions.textContent = line;
    const unheard = news.filter((sentence) => !this.news.includes(sentence));
    if (unheard.length && !line) this.announcer.announce(...unheard);
    if (news.includes(this.words.say('earlierRefused'))) session?.current?.markRefusalTold();
    this.news = news;
  }

  private announceRaceElsewhere(session: RoomSession): void {
    const isElsewhere = isRaceElsewhere(session);
    if (isElsewhere && !this.wasRaceElsewhere) this.announcer.announce(this.words.say('raceIsOn'));
    this.wasRaceElsewhere = isElsewhere;
  }

  private async moveFocus(session: RoomSession | undefined, isUrgent: boolean): Promise<void> {
    // A dialog of the game's may still be closing.
    const game = session?.activity?.game?.element;
    if (game?.isConnected) await game.updateComplete;
    if (isUrgent) this.host.renderRoot.querySelector('.main')?.scrollIntoView({ block: 'nearest' });
    this.host.focus();
    // Orca misses a move of the focus from a screen that has just gone, but hears one from here. A game may be taking
    // the focus by its own detour.
    const stop = this.host.renderRoot.querySelector<HTMLElement>('.focus-detour');
    const isNeeded = this.modality.using === 'keyboard' && !focusedElement().matches('.focus-detour');
    if (stop && isNeeded) this.detour.travel(stop, this.host);
  }
}
