import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import {
  button,
  type CardFace,
  type Change,
  chooseCounters,
  DeckPlay,
  GameElement,
  helpButton,
  type Kept,
  LEADING,
  MediaLoader,
  muteButton,
  pauseButton,
  type Reaction,
  type Sentence,
  SharedBoard,
} from '../../kit/index.js';
import { type Deck, isCleared } from '../../rules/index.js';
import {
  boardOf,
  type Difficulty,
  FACES,
  isDifficulty,
  type MatchUpOptions,
  matchUpRules,
  type MatchUpState,
  timerAt,
} from '../../rules/match-up/rules.js';
import { creatureOf, CREATURES } from './art/creatures.js';
import { pixelArt } from './art/pixel-art.js';
import { commentary } from './commentary.js';
import { dialogStyles } from './dialogs.styles.js';
import { MATCH_UP, type MatchUpScene } from './game.js';
import { leaderboard, myTimes } from './leaderboard.js';
import { matchUpGameStyles } from './match-up-game.styles.js';
import { NameForm } from './name-form.js';
import { joinRanking, result, sign, type Placing } from './result.js';
import { difficultyChoice, help, messageScreen, titleScreen } from './screens.js';
import { screenStyles } from './screens.styles.js';
import { caption, cards, COUNTERS, counters, nextTableChange, progress } from './table.js';
import { latest, markHeld, rankAfter, readTimes, type Time, withBests } from './times.js';

/** How long a game waits for pictures before it goes on with the creatures. */
const SPRITES_TIMEOUT_MS = 5000;
const LEADERS_SHOWN = 10;

/**
 * The game of Match-up: find the pairs of pixel creatures as fast as you can, on a grid of one of three sizes.
 *
 * @tag match-up-game
 * @slot actions - The page's own buttons and messages, shown in the closing dialog.
 * @slot title-art - A picture in place of the creatures on the menu.
 * @slot mascot - A picture in place of every other creature that is not on a card. It is copied, as `card-back` is.
 * @slot card-back - A picture that covers the back of every card. Draw it at 4:5: up to an eighth is cropped from its top and from its bottom. It is copied, so the page's styles do not reach it.
 * @csspart panel - The panel.
 * @csspart screen - The menu, and the loading, pause and closing screens.
 * @csspart counters - The timer and the pairs found.
 * @csspart card - Each card's button.
 * @csspart card-front - Each card's face side.
 * @csspart card-back - Each card's back. With `object-fit: contain`, the whole of its picture shows.
 * @csspart enlarged - The words of the turned cards, shown larger where a card is too small for them.
 * @csspart last-match - The set that cleared a deck's table, shown with the result.
 * @csspart note - The note of the entry just matched.
 * @csspart no-voice - The note that the device cannot read a deck's language aloud.
 * @csspart mode - The note that a game is unranked, and why.
 * @csspart button - Each button.
 * @csspart dialog - Each dialog.
 * @csspart scores - Each table of times.
 * @fires {PairsLeaderboardEvent} pairs-leaderboard - The leaderboard wants a shared board. Answer with `respondWith(rows)`.
 */
export class MatchUpGame extends GameElement<typeof MATCH_UP> {
  static override game = MATCH_UP;
  static override styles = [GameElement.styles, matchUpGameStyles, screenStyles, dialogStyles];

  /**
   * The difficulty until the player picks another. With a `seed` as well, Play goes straight to that deal.
   * @type {'easy' | 'medium' | 'hard'}
   */
  @property() difficulty?: Difficulty;

  /** The address of pictures to use in place of the creatures, with `{id}` for a number from 1 to 28. */
  @property() sprites?: string;

  /** Your own cards, as for `<pairs-board>`, in place of the creatures and any `sprites`. JSON as an attribute. */
  @property({ type: Object }) deck?: Deck | null;

  /** @internal */
  static readonly counterNames = COUNTERS;

  /** The counters to show, in order, from `time progress found`. Empty, none; by default, all. */
  @property() counters?: string;

  /** Leaves practice off the review of a game with a deck. */
  @property({ type: Boolean, attribute: 'no-practice' }) noPractice = false;

  protected override readonly nextChange = nextTableChange;

  private readonly board = new SharedBoard(this, LEADERS_SHOWN);
  private readonly decks: DeckPlay<MatchUpState, MatchUpOptions> = new DeckPlay(this, matchUpRules, {
    play: this.play,
    scene: () => this.scene,
    wanted: () => ({ difficulty: this.nextDifficulty }),
  });
  private readonly media = new MediaLoader(this, SPRITES_TIMEOUT_MS);
  private picked?: Difficulty;
  /** How this game's `sprites` stand. Undefined when it is played with the creatures. */
  private pictures?: 'loading' | 'ready';
  private placing: Placing = {};
  /** The player's bests as the game began, before its own time joined them. */
  private earlierBests = this.bests;

  private get ownTimes(): Kept<Time[]> {
    return this.records.own('times:', readTimes, (player) => `times:${player}`);
  }

  private get nextDifficulty(): Difficulty {
    return (this.seed && this.difficulty) || this.picked || this.difficulty || 'easy';
  }

  /** Starts a new game, dropping any that is under way. */
  override start(): void {
    this.decks.willStart();
    super.start();
  }

  protected override problem(): string | undefined {
    if (this.difficulty && !isDifficulty(this.difficulty))
      return 'The difficulty must be easy, medium or hard.';
    if (this.sprites && !this.sprites.includes('{id}'))
      return 'The address of the sprites must contain {id}.';
    return super.problem() ?? chooseCounters(COUNTERS, this.counters).problem ?? this.decks.next.problem;
  }

  protected override options(): MatchUpOptions {
    return this.decks.next.options ?? { difficulty: this.nextDifficulty };
  }

  protected override get nextOptions(): MatchUpOptions {
    return this.decks.next.isPractice ? this.options() : super.nextOptions;
  }

  protected override nextDeck(): Deck | undefined {
    return this.decks.next.deck;
  }

  protected override react(change: Change<MatchUpState>, scene: MatchUpScene): Reaction {
    return this.decks.react(change, (face) => this.follow(change, scene, face));
  }

  private follow(
    { type, state, move }: Change<MatchUpState>,
    scene: MatchUpScene,
    deckFace?: Sentence,
  ): Reaction {
    if (type === 'begin') {
      this.earlierBests = this.bests;
      return { announce: this.deal(state) };
    }
    if (type === 'drop') this.dropPictures();
    if (!move) return {};
    if (isCleared(state.table) && !scene.isReplay) {
      const hasNoPlace = !this.records.counts || !scene.rules.isRanked(this.play.recording?.options);
      this.placing = hasNoPlace ? { unranked: scene.unranked } : this.seed ? {} : this.keepTime(state);
      this.showResult(state);
    }
    return commentary(
      state,
      scene,
      deckFace ?? `${this.face(state.table.cards[move.value ?? 0] ?? 0).description}.`,
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('difficulty')) this.picked = undefined;
    const { media, play } = this;
    if (this.pictures !== 'loading' || !play.state || (media.isLoading && !media.hasMissing)) return;
    // One game has either all of the pictures or none.
    this.announcer.announce(media.hasMissing ? this.say('picturesFailed') : '', this.opening(play.state));
    if (media.hasMissing) this.dropPictures();
    else this.pictures = 'ready';
  }

  protected stage(scene: MatchUpScene): unknown {
    const { state, status, isReplay, say } = scene;
    const idle = (): unknown =>
      status === 'starting'
        ? messageScreen(scene, 'dealing', ['snail'])
        : titleScreen(scene, this.menu(scene));
    const tools = html`<div class="actions tools">
      ${pauseButton(scene)} ${state ? helpButton(scene, this.showHelp) : nothing}
      ${state && status !== 'over' ? this.decks.readAloud?.button() : nothing} ${muteButton(scene)}
      ${state ? button(say(status === 'over' ? 'menu' : 'quit'), () => this.giveUp('quit')) : nothing}
    </div>`;
    const look = state ? `in-game ${state.difficulty} ${this.decks.isDealt ? 'with-deck' : ''}` : '';
    return html`<div class="panel ${look}" part="panel">
      ${state ? this.table(state, scene) : idle()} ${isReplay ? nothing : tools}
    </div>`;
  }

  private menu({ say, start }: MatchUpScene): unknown {
    const playAt = (difficulty: Difficulty): void => {
      this.picked = difficulty;
      start();
    };
    const { deck } = this.decks.whole;
    const cardsAt = (difficulty: Difficulty): number | undefined =>
      deck && (matchUpRules.fitOptions?.({ difficulty }, deck) as MatchUpOptions).layout?.cards;
    const choose = (): void =>
      this.show('play', (scene) => difficultyChoice(scene, this.nextDifficulty, playAt, cardsAt));
    const isSettled =
      this.preset || (this.seed && this.difficulty) || (deck && cardsAt('easy') === cardsAt('hard'));
    return [
      button(say('play'), isSettled ? start : choose, LEADING),
      button(say('help'), this.showHelp),
      deck ? this.decks.readAloud?.note() : button(say('leaderboard'), this.showLeaderboard),
    ];
  }

  private table(state: MatchUpState, scene: MatchUpScene): unknown {
    const hasCards = scene.status !== 'over' && this.pictures !== 'loading' && !this.decks.isLoading;
    const own = this.decks.cards(scene);
    const grid = (): unknown =>
      own
        ? [cards(state, { ...scene, time: own.time }, own.face), own.spotlight]
        : cards(state, scene, this.face);
    // A deck's words are on its cards.
    const captioned = own ? () => ({}) : this.face;
    return html`${counters(state, scene, chooseCounters(COUNTERS, this.counters).shown)}
      <div class="table">${hasCards ? grid() : nothing}${this.screen(state, scene)}</div>
      ${caption(state, scene, hasCards ? captioned : undefined)}`;
  }

  /** What shows in place of the cards. */
  private screen(state: MatchUpState, scene: MatchUpScene): unknown {
    const { status, isReplay, say, start, resume } = scene;
    if (this.decks.isLoading) return messageScreen(scene, 'dealing', ['snail']);
    if (status === 'paused') {
      const restart = button(say('restart'), () => this.giveUp('restart'));
      return messageScreen(scene, 'paused', ['owl'], button(say('resume'), resume, LEADING), restart);
    }
    if (status === 'over') {
      const buttons = [
        button(say('playAgain'), start, LEADING),
        button(say('result'), () => this.showResult(state)),
      ];
      return messageScreen(
        scene,
        'cleared',
        FACES[state.difficulty].map(creatureOf),
        ...(isReplay ? [] : buttons),
      );
    }
    return this.pictures === 'loading' ? messageScreen(scene, 'loadingPictures', ['snail']) : nothing;
  }

  private spriteOf(face: number): string {
    return this.sprites?.replaceAll('{id}', String(face + 1)) ?? '';
  }

  /** Pictures from elsewhere if every one of them has loaded, and otherwise the creatures. */
  private readonly face = (face: number): CardFace =>
    this.pictures === 'ready'
      ? { image: this.spriteOf(face), description: this.say('picture', { id: face + 1 }) }
      : { art: pixelArt(CREATURES[creatureOf(face)]), description: this.say(creatureOf(face)) };

  private opening(state: MatchUpState): string {
    return this.say(state.table.setSize > 2 ? 'beginsSets' : 'begins', progress(state));
  }

  /** Loads the pictures, if there are any. Gives what to announce. */
  private deal(state: MatchUpState): string {
    if (!this.sprites || this.decks.isDealt) return this.opening(state);
    this.pictures = 'loading';
    this.media.load(FACES[state.difficulty].map((face) => ({ image: this.spriteOf(face) })));
    return this.say('loadingPictures');
  }

  private dropPictures(): void {
    this.pictures = undefined;
    this.media.load([]);
  }

  /** This list is the browser's, whoever is playing. */
  private ranking(difficulty: Difficulty): Kept<Time[]> {
    return this.records.shared(`ranking:${difficulty}`, readTimes);
  }

  private keepTime(state: MatchUpState): Placing {
    const { difficulty, table } = state;
    const time = { difficulty, milliseconds: timerAt(state, table.turnedAt), date: Date.now() };
    const earlier = this.ownTimes.value;
    this.ownTimes.set(latest([time, ...earlier]));
    if (!this.records.isGuest)
      return { rank: rankAfter(markHeld(withBests(earlier, this.earlierBests), this.heldScores), time) };
    const ranking = this.ranking(difficulty);
    const rank = joinRanking(ranking, earlier, time);
    const lastName = this.records.own('name', (raw) => raw);
    return {
      rank,
      nameForm: new NameForm(
        lastName,
        (name) => sign(ranking, time, name),
        () => this.requestUpdate(),
      ),
    };
  }

  /** Drops the game under way, asking first once a card has been turned. */
  private giveUp(way: 'quit' | 'restart'): void {
    const { state, status, quit, start } = this.scene;
    const question = {
      heading: way === 'quit' ? 'askQuit' : 'restartQuestion',
      warning: 'gameLost',
      yes: way,
    } as const;
    this.dialogs.ask(
      state?.startedAt !== undefined && status !== 'over' && question,
      way === 'quit' ? quit : start,
    );
  }

  private show(
    name: 'play' | 'help' | 'leaderboard' | 'myTimes',
    body: (scene: MatchUpScene) => unknown,
  ): void {
    const { say, dialogs } = this;
    const showMyTimes = (): void =>
      this.show('myTimes', (scene) =>
        myTimes(scene, markHeld(withBests(this.ownTimes.value, this.bests), this.heldScores)),
      );
    const footer = (): unknown => [
      button(say('back'), dialogs.back),
      name === 'leaderboard' ? button(say('myTimes'), showMyTimes) : nothing,
    ];
    dialogs.open({ name, body: () => body(this.scene), footer });
  }

  private readonly showHelp = (): void =>
    this.show('help', (scene) => help(scene, this.decks.readAloud?.help));

  private readonly showLeaderboard = (): void => {
    void this.board.load(boardOf((this.play.state ?? this.nextOptions).difficulty));
    this.show('leaderboard', (scene) =>
      leaderboard(scene, this.board, (of) => this.ranking(of).value, this.records.isGuest),
    );
  };

  private showResult(state: MatchUpState): void {
    const { say, start, quit } = this.scene;
    this.dialogs.open({
      name: 'cleared',
      body: () => result(state, this.scene, this.placing, [this.decks.lastMatch(), this.decks.lastNote()]),
      footer: () => [
        button(say('playAgain'), start),
        button(say('menu'), quit),
        this.decks.isDealt ? this.decks.reviewButton() : button(say('leaderboard'), this.showLeaderboard),
      ],
    });
  }
}
