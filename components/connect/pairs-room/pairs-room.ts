import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Cancel } from '../../platform/clock.js';
import { PairsElement } from '../../elements/core/pairs-element.js';
import { Phrases, type Wording } from '../../elements/core/phrases.js';
import { ignoreStrayTaps } from '../../elements/core/stray-taps.js';
import { wideStyles } from '../../styles/wide.styles.js';
import { routesOf } from '../shared/room-api.js';
import { Connection } from './connection.js';
import { PairsJoinEvent, PairsReceiptEvent } from './events.js';
import { childGame } from './find-game.js';
import { Guide } from './guide.js';
import { pairsRoomStyles } from './pairs-room.styles.js';
import { ROOM_ENGLISH, type RoomPhrase } from './phrases.js';
import { type Screen, screenOf } from './screen.js';
import { bar, leaveQuestion } from './views/bar.js';
import { liveBoard } from './views/board.js';
import { joinStyles } from './views/join.styles.js';
import { newsOf } from './views/news.js';
import { lanes, podium } from './views/race.js';
import { raceStyles } from './views/race.styles.js';
import { sheet } from './views/sheet.js';
import type { Visit } from './visit.js';

export { PairsJoinEvent, PairsReceiptEvent };

/**
 * A room of an arcade, on any site: joining, the game, its verified leaderboard and the owner's races. It needs no
 * account and sets no cookie.
 *
 * @tag pairs-room
 * @slot - A game element to play in place of the built-in one. It is given the room's options and deck.
 * @csspart bar - The strip with the room's title and the player's name.
 * @csspart sheet - The form for joining, the countdown, and each message in the game's place.
 * @csspart input - The field for a name.
 * @csspart button - Each of the room's own buttons.
 * @csspart primary - The main button of each sheet. It is also a `button`.
 * @csspart news - What became of a game, where the game's result does not say it.
 * @csspart countdown - The figure that counts down to a race.
 * @csspart side - The panel with the race and the board: beside the game where there is room, and otherwise under it.
 * @csspart race - How far each racer has got.
 * @csspart board - The leaderboard.
 * @csspart dialog - The podium, and the question before a game is lost to the next player.
 * @fires {PairsJoinEvent} pairs-join - Somebody joined at this screen. The detail is `{id, name, avatar}`.
 * @fires {PairsReceiptEvent} pairs-receipt - The room verified a game. The detail has its `score` and `rank`, and `held` if it waits for the owner.
 */
export class PairsRoom extends PairsElement {
  static override styles = [PairsElement.styles, wideStyles, pairsRoomStyles, joinStyles, raceStyles];

  /** The room's address, as in `https://arcade.example/room/ABCD2345`. */
  @property() src?: string;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. A game inside has its own. */
  @property({ type: Object }) wording?: Wording<RoomPhrase>;

  protected readonly phrases = new Phrases(this, { 'pairs-room': ROOM_ENGLISH });

  private connection?: Connection;
  private screen: Screen = 'no-room';
  private heedStrayTaps?: Cancel;
  private readonly guide = new Guide(this, this.phrases, () => ({ screen: this.screen, visit: this.visit }));

  private get visit(): Visit | undefined {
    return this.connection?.visit;
  }

  private get routes(): string | undefined {
    return this.src ? routesOf(this.src, this.baseURI ?? 'http://any') : undefined;
  }

  /** Hands the screen to the next person, and drops any game without asking. A kiosk can call it when nobody has played for a while. */
  nextPlayer(): void {
    this.visit?.leave();
  }

  /** Focuses whatever the player is most likely to want next. */
  override focus(options?: FocusOptions): void {
    const onSheet = this.shadowRoot?.querySelector<HTMLElement>('.sheet [data-focus]');
    (this.screen === 'game' ? this.visit?.game?.element : onSheet)?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.heedStrayTaps = ignoreStrayTaps(this);
    this.connection?.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.heedStrayTaps?.();
    this.connection?.stop();
  }

  protected override problem(): string | undefined {
    if (this.src && !this.routes)
      return 'The src must be a room’s address, as in https://arcade.example/room/ABCD2345.';
    return super.problem() ?? this.connection?.problem;
  }

  protected override willUpdate(): void {
    if (this.routes !== this.connection?.routes) this.connect(this.routes);
    if (this.visit) void this.connection?.useGame(childGame(this));
    const screen = screenOf(this.connection);
    // Out of sight, a game must neither run nor hold the page with a dialog.
    if (this.screen === 'game' && screen !== 'game') this.visit?.game?.quit();
    this.screen = screen;
  }

  protected view(): unknown {
    const { connection, visit, screen, phrases, redraw } = this;
    const race = visit?.seat?.race;
    const news = visit && !visit.game?.showsActions && newsOf(visit, phrases);
    return html`<div class="frame">
        <div class="room ${visit ? 'with-side' : ''}">
          <div class="main ${screen === 'game' ? 'with-game' : ''}">
            ${visit ? bar(visit, phrases) : nothing}
            ${news ? html`<p class="notice" part="news">${news}</p>` : nothing}
            ${sheet(screen, connection, phrases, redraw)}
            <div class="stage" ?hidden=${screen !== 'game'}>
              ${connection?.builtIn}<slot @slotchange=${redraw}></slot>
            </div>
          </div>
          ${
            visit
              ? html`<div
                  class="side"
                  part="side"
                  role="group"
                  aria-label=${phrases.say('scores')}
                  tabindex="0"
                >
                  ${race?.standings?.total ? lanes(race.standings, visit.room.board, phrases) : nothing}
                  ${liveBoard(visit, phrases)}
                </div>`
              : nothing
          }
        </div>
      </div>
      ${visit && race ? [podium(visit, race, phrases), leaveQuestion(visit, phrases)] : nothing}
      <div class="unseen announcer" role="status"></div>`;
  }

  private readonly redraw = (): void => this.requestUpdate();

  private connect(routes?: string): void {
    this.connection?.end();
    this.connection = undefined;
    if (!routes) return;
    this.connection = new Connection(routes, {
      changed: this.redraw,
      joined: (member) => {
        this.guide.announcer.announce(this.phrases.say('joined', { name: member.name }));
        this.dispatchEvent(new PairsJoinEvent(member));
      },
      delivered: (receipt) => this.dispatchEvent(new PairsReceiptEvent(receipt)),
    });
    if (this.isConnected) this.connection.start();
  }
}
