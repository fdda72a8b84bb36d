import type { LitElement, ReactiveController } from 'lit';
import { Announcer } from '../../kit/controllers/announcer.js';
import type { Screen } from './screen.js';
import { newsOf } from './views/news.js';
import type { Words } from './views/words.js';
import type { Visit } from './visit.js';

/** Takes a keyboard and a screen reader from one screen to the next. It says nothing of any rival. */
export class Guide implements ReactiveController {
  readonly announcer: Announcer;

  private shown?: Screen;
  private news = '';
  private hadFocus = false;

  constructor(
    private readonly host: LitElement,
    private readonly words: Words,
    private readonly now: () => { readonly screen: Screen; readonly visit?: Visit },
  ) {
    this.announcer = new Announcer(host);
    host.addController(this);
  }

  private get headline(): string {
    return this.host.renderRoot.querySelector('.sheet :is(h3, .message, .notice)')?.textContent ?? '';
  }

  hostUpdate(): void {
    this.hadFocus = this.host.isConnected && this.host.matches(':focus-within');
  }

  hostUpdated(): void {
    const { screen, visit } = this.now();
    const { shown } = this;
    this.shown = screen;
    this.tellNews(visit);
    if (screen === shown) return;
    const seconds = visit?.seat?.race.secondsLeft;
    if (screen === 'countdown' && seconds) this.announcer.announce(this.words.say('startsIn', { seconds }));
    const { activeElement, body } = this.host.ownerDocument;
    // A race does not wait for the player to find it, but nor does it take them from the page's own fields.
    const isUrgent = screen === 'countdown' || shown === 'countdown';
    if (this.hadFocus || (isUrgent && activeElement === body)) void this.moveFocus(visit, isUrgent);
    else if (shown === 'game' && !seconds) this.announcer.announce(this.headline);
  }

  /** A game's result carries the news if it has a place for it. */
  private tellNews(visit?: Visit): void {
    const news = visit ? newsOf(visit, this.words) : '';
    const game = visit?.game;
    const line = game?.showsActions ? news : '';
    if (game && game.actions.textContent !== line) game.actions.textContent = line;
    if (news && news !== this.news && !line) this.announcer.announce(news);
    this.news = news;
  }

  private async moveFocus(visit: Visit | undefined, isUrgent: boolean): Promise<void> {
    // A dialog of the game's may still be closing.
    if (visit?.game?.element.isConnected) await visit.game.element.updateComplete;
    if (isUrgent) this.host.renderRoot.querySelector('.main')?.scrollIntoView({ block: 'nearest' });
    this.host.focus();
  }
}
