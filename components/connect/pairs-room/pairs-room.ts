import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { activityIn, routesOf } from '../../client/room-api.js';
import type { Cancel } from '../../platform/clock.js';
import { PairsElement } from '../../elements/core/pairs-element.js';
import { Phrases, type Wording } from '../../elements/core/phrases.js';
import { ignoreStrayTaps } from '../../elements/core/stray-taps.js';
import { wideStyles } from '../../styles/wide.styles.js';
import { WakeLockController } from '../wake-lock.js';
import { RoomLoader } from './room-loader.js';
import {
  type MemberReceipt,
  PairsActivityEvent,
  PairsJoinEvent,
  PairsLeaveEvent,
  PairsReceiptEvent,
} from './events.js';
import { RoomFocusController } from './room-focus.js';
import { pairsRoomStyles } from './pairs-room.styles.js';
import { ROOM_ENGLISH, type RoomPhrase } from './phrases.js';
import { type Screen, screenOf } from './screen.js';
import { activitiesStyles } from './views/activities.styles.js';
import { bar, question } from './views/bar.js';
import { liveBoard } from './views/board.js';
import { joinStyles } from './views/join.styles.js';
import { newsOf } from './views/news.js';
import { passDialog } from './views/pass.js';
import { isRaceElsewhere, lanes, podium, raceBanner } from './views/race.js';
import { raceStyles } from './views/race.styles.js';
import { sheet } from './views/sheet.js';
import type { RoomGame } from './room-game.js';
import type { RoomSession } from './room-session.js';

export { type MemberReceipt, PairsActivityEvent, PairsJoinEvent, PairsLeaveEvent, PairsReceiptEvent };

/**
 * A room of an arcade, on any site: joining, its activities, their verified leaderboards and the owner's races. It
 * needs no account and sets no cookie.
 *
 * @tag pairs-room
 * @slot - Game elements to play in place of the built-in ones. Each is given the options and deck of an activity that it can play.
 * @slot logo - A picture beside the room's title. Give it an `alt`.
 * @slot consent - A line above the Join button, such as what joining agrees to.
 * @csspart bar - The strip with the room's title and the player's name.
 * @csspart sheet - The form for joining, the list of activities, the countdown, and each message in the game's place.
 * @csspart input - The field for a name, or for a pass.
 * @csspart activity - Each button in the list of activities.
 * @csspart pass - The member's own pass.
 * @csspart button - Each of the room's own buttons.
 * @csspart primary - The main button of each sheet. It is also a `button`.
 * @csspart news - What became of a game, where the game's result does not say it, and the call to a race in another activity.
 * @csspart countdown - The figure that counts down to a race.
 * @csspart side - The panel with the race and the board: beside the game where there is room, and otherwise under it.
 * @csspart race - How far each racer has got.
 * @csspart board - The leaderboard.
 * @csspart podium - The picture of a board's first three.
 * @csspart step - Each of its steps.
 * @csspart table - A board's table.
 * @csspart header - Each header cell.
 * @csspart cell - Each other cell.
 * @csspart pager - The box with a board's Previous and Next.
 * @csspart dialog - The podium, the member's pass, and the question before a game is lost.
 * @fires {PairsJoinEvent} pairs-join - Somebody joined at this screen. The detail is `{id, name, avatar}`.
 * @fires {PairsLeaveEvent} pairs-leave - The player handed the screen over, or was removed from the room. The detail is `{id, name, avatar}`.
 * @fires {PairsActivityEvent} pairs-activity - The screen went to an activity, or to the list. The detail is `{id}`, which is null for the list.
 * @fires {PairsStateEvent} pairs-state - The game's state changed. It comes from the game, and bubbles.
 * @fires {PairsMoveEvent} pairs-move - A move was played. It comes from the game too.
 * @fires {PairsOverEvent} pairs-over - The game ended, and has its `outcome`. It comes from the game too, before the room has verified it.
 * @fires {PairsReceiptEvent} pairs-receipt - The room verified a game. The detail has the `member` who played it, its `activity`, `score` and `rank`, and `held` if it waits for the owner.
 */
export class PairsRoom extends PairsElement {
  static override styles = [
    PairsElement.styles,
    wideStyles,
    pairsRoomStyles,
    joinStyles,
    activitiesStyles,
    raceStyles,
  ];

  /** The room's address, as in `https://arcade.example/room/ABCD2345`. With `?activity=2` it opens that activity. */
  @property() src?: string;

  /** The `counters` of the built-in games that have them. In a room of several activities, each game shows those that it knows. */
  @property() counters?: string;

  /** Leaves the cartoon faces out of the form, the bar, the race and the boards. */
  @property({ type: Boolean, reflect: true, attribute: 'no-avatars' }) noAvatars = false;

  /** Phrases to use in place of the built-in ones, by key. JSON as an attribute. A game inside has its own. */
  @property({ type: Object }) wording?: Wording<RoomPhrase>;

  protected readonly phrases = new Phrases(this, { 'pairs-room': ROOM_ENGLISH });

  private loader?: RoomLoader;
  private screen: Screen = 'no-room';
  private stopIgnoringTaps?: Cancel;
  private readonly focusController = new RoomFocusController(this, this.phrases, () => ({
    screen: this.screen,
    session: this.session,
  }));

  constructor() {
    super();
    new WakeLockController(this, () => Boolean(this.session?.current?.isPresent) && this.screen !== 'closed');
  }

  private get session(): RoomSession | undefined {
    return this.loader?.session;
  }

  private get game(): RoomGame | undefined {
    return this.session?.activity?.game;
  }

  private get routes(): string | undefined {
    return this.src ? routesOf(this.src, this.baseURI ?? 'http://any') : undefined;
  }

  /** Hands the screen to the next person, and drops any game without asking. A kiosk can call it when nobody has played for a while. */
  nextPlayer(): void {
    this.session?.leave();
  }

  /** Joins as the member whose pass this is, in place of whoever is playing. A wrong one is shown in the form, to be put right. */
  joinWithPass(pass: string): void {
    if (this.routes !== this.loader?.routes) this.followSource();
    this.loader?.joinWithPass(pass);
  }

  /** Focuses whatever the player is most likely to want next. */
  override focus(options?: FocusOptions): void {
    const onSheet = this.shadowRoot?.querySelector<HTMLElement>('.sheet [data-focus]');
    (this.screen === 'game' ? this.game?.element : onSheet)?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopIgnoringTaps = ignoreStrayTaps(this);
    this.loader?.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopIgnoringTaps?.();
    this.loader?.stop();
  }

  protected override problem(): string | undefined {
    if (this.src && !this.routes)
      return 'The src must be a room’s address, as in https://arcade.example/room/ABCD2345.';
    return super.problem() ?? this.game?.problem;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('src')) this.followSource();
    this.session?.useGames(
      Array.from(this.children).filter(({ localName, slot }) => localName.includes('-') && !slot),
    );
    this.game?.showCounters(this.counters, Boolean(this.session?.hasSeveral));
    const screen = screenOf(this.loader);
    // Out of sight, a game must neither run nor hold the page with a dialog.
    if (this.screen === 'game' && screen !== 'game') this.game?.element?.quit();
    this.screen = screen;
  }

  protected view(): unknown {
    const { loader, session, game, screen, phrases, noAvatars, redraw } = this;
    const { current, activity } = session ?? {};
    const board = activity?.board;
    const standings = current?.race.activityId === activity?.id ? current?.race.standings : undefined;
    const news = session && !game?.showsActions && newsOf(session, phrases).join(' ');
    return html`<div class="frame">
        <div class="room ${board ? 'with-side' : ''}">
          <div class="main ${screen === 'game' ? 'with-game' : ''}">
            ${session ? bar(session, phrases) : nothing}
            ${news ? html`<p class="notice" part="news">${news}</p>` : nothing}
            ${session && current && isRaceElsewhere(session) ? raceBanner(current, phrases) : nothing}
            ${sheet(screen, loader, phrases, redraw)}
            <div class="stage" ?hidden=${screen !== 'game'}>
              ${game?.builtIn}<slot @slotchange=${redraw}></slot>
            </div>
          </div>
          ${
            session && activity && board
              ? html`<div
                  class="side"
                  part="side"
                  role="group"
                  aria-label=${phrases.say('scores')}
                  tabindex="0"
                >
                  ${standings?.total ? lanes(standings, activity.room.board, phrases) : nothing}
                  ${liveBoard(session, activity, board, phrases, !noAvatars)}
                </div>`
              : nothing
          }
        </div>
      </div>
      ${session && current ? [podium(session, current.race, phrases, !noAvatars), passDialog(session, current, phrases), question(session, current, phrases)] : nothing}
      <div class="unseen announcer" role="status"></div>
      <div class="unseen focus-detour" tabindex="-1"></div>`;
  }

  private readonly redraw = (): void => this.requestUpdate();

  private followSource(): void {
    const { src, routes } = this;
    if (routes !== this.loader?.routes) this.connect(routes);
    if (src) this.loader?.open(activityIn(src));
  }

  private connect(routes?: string): void {
    this.loader?.stop();
    this.loader?.endSession();
    this.loader = undefined;
    if (!routes) return;
    this.loader = new RoomLoader(routes, {
      changed: this.redraw,
      whyUnranked: ({ code }) => this.phrases.say(code === 'offline' ? 'whyOffline' : 'whyRefused'),
      joined: (member) => {
        this.focusController.announcer.announce(this.phrases.say('joined', { name: member.name }));
        this.dispatchEvent(new PairsJoinEvent(member));
      },
      left: (member) => this.dispatchEvent(new PairsLeaveEvent(member)),
      moved: (id) => this.dispatchEvent(new PairsActivityEvent(id ?? null)),
      delivered: (receipt) => this.dispatchEvent(new PairsReceiptEvent(receipt)),
    });
    if (this.isConnected) this.loader.start();
  }
}
