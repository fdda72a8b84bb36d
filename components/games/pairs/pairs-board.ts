import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import {
  button,
  cabinet,
  cabinetStyles,
  type Cabinet,
  type CardFace,
  cardTable,
  type Change,
  chooseCounters,
  DeckPlay,
  describeFace,
  GameElement,
  headArt,
  type Kept,
  LEADING,
  type Reaction,
  readCount,
  type Result,
  type Sentence,
} from '../../kit/index.js';
import {
  type Deck,
  type DeckEntry,
  type DeckFace,
  type Face,
  isCleared,
  isRecord,
  turnBackTime,
} from '../../rules/index.js';
import { EXPRESSIONS } from '../../rules/pairs/deal.js';
import { type Level, readLevels } from '../../rules/pairs/levels.js';
import { levelBoard, type PairsOptions, pairsRules, type PairsState } from '../../rules/pairs/rules.js';
import { commentary } from './commentary.js';
import { COUNTERS, counters, isNewBest } from './counters.js';
import { PAIRS, type PairsScene } from './game.js';
import { pairsBoardStyles } from './pairs-board.styles.js';
import { results } from './results.js';
import { rememberLayout } from './seen-layout.js';
import { withDeck } from './with-deck.js';

export type { Deck, DeckEntry, DeckFace };

/** A number of cards in pairs, a level in full, or a list of those. */
export type Levels = number | Partial<Level> | readonly (number | Partial<Level>)[];

const TWIN: Face = { colour: 'yellow', eyes: 'starry', mouth: 'grin' };
const FAN = [TWIN, { colour: 'pink', eyes: 'winking', mouth: 'tongue' } as const, TWIN].map(headArt);
const HELP_PHRASES = ['helpMisses', 'helpPoints', 'helpBest', 'helpKeys'] as const;
const END = { heading: 'endAsk', warning: 'endWarning', yes: 'endYes' } as const;
const RESTART = { heading: 'restartQuestion', warning: 'restartWarning', yes: 'restartYes' } as const;

type Bests = Readonly<Record<string, unknown>>;

const boardOf = ({ finished }: PairsState): string => levelBoard(finished.length + 1);

const isMidLevel = ({ table }: PairsState): boolean =>
  table.attempts + table.open.length > 0 && !isCleared(table);

/** A recording made with a deck can be handed to a board that lacks it. Its faces are then numbers. */
function faceOf({ faces }: PairsState, face: number, { say }: PairsScene): CardFace {
  const drawn = faces[face];
  return drawn ? { art: headArt(drawn), description: describeFace(drawn, say) } : { text: String(face + 1) };
}

/**
 * The game of Pairs: six levels of matching faces against the clock, or a deck and levels of your own.
 *
 * @tag pairs-board
 * @slot actions - The page's own buttons and messages, shown with the results.
 * @slot title-art - A picture in place of the three cards on the title screen.
 * @slot card-back - A picture that covers the back of every card. Draw it at 4:5: up to an eighth is cropped from its top and from its bottom. It is copied, so the page's styles do not reach it.
 * @csspart panel - The grey panel, which turns gold on a new best.
 * @csspart counters - The row of figures.
 * @csspart counter - Each figure with its label.
 * @csspart card - Each card's button.
 * @csspart card-front - Each card's face side.
 * @csspart card-back - Each card's back. With `object-fit: contain`, the whole of its picture shows.
 * @csspart enlarged - The words of the turned cards, shown larger where a card is too small for them.
 * @csspart last-match - The set that cleared a deck's table, shown with the result.
 * @csspart note - The note of the entry just matched.
 * @csspart sheet - The title, pause, level and results screens.
 * @csspart results - The table of results.
 * @csspart no-voice - The note that the device cannot read a deck's language aloud.
 * @csspart mode - The note that a game is unranked, and why.
 * @csspart button - Each button.
 * @csspart dialog - Each dialog: how to play, and the questions before ending or restarting.
 */
export class PairsBoard extends GameElement<typeof PAIRS> {
  static override game = PAIRS;
  static override styles = [GameElement.styles, cabinetStyles, pairsBoardStyles];

  /**
   * Your own cards: a list of entries, each a face, a list of two to four faces, or `{faces, note}`. A face is text, or
   * has `text`, `image` or `audio`, with `description` and `lang`. JSON as an attribute.
   */
  @property({ type: Object }) deck?: Deck | null;

  /** Your own levels: a number of cards, `{cards, setSize, misses, seconds}`, or a list of those. JSON as an attribute. */
  @property({ type: Object }) levels?: Levels | null;

  /** @internal */
  static readonly counterNames = COUNTERS;

  /** The counters to show, in order, from `level set-size points total attempts misses time best`. Empty, none; by default, all. */
  @property() counters?: string;

  /** Lifts the limits on misses and time. Such games are unranked. */
  @property({ type: Boolean }) practice = false;

  /** Leaves Practice off the title screen and the review, as for a race in which nobody may rehearse the deal. */
  @property({ type: Boolean, attribute: 'no-practice' }) noPractice = false;

  /** The level being played, from 1. Read it; the game sets it. */
  @property({ type: Number, reflect: true }) level = 1;

  /** How many cards make a set on this level. Read it; the game sets it. */
  @property({ type: Number, reflect: true, attribute: 'set-size' }) setSize = 2;

  private chosePractice = false;
  /** This browser's bests and the page's, as they stood when the game began. */
  private earlierBests: readonly Bests[] = [];

  private readonly decks: DeckPlay<PairsState, PairsOptions> = new DeckPlay(this, pairsRules, {
    play: this.play,
    scene: () => this.scene,
    wanted: () => ({ levels: this.levels ?? undefined }),
  });

  /** Starts a new game, dropping any that is under way. */
  override start(): void {
    this.decks.willStart();
    super.start();
  }

  protected override problem(): string | undefined {
    const options = this.ownOptions();
    return (
      super.problem() ??
      chooseCounters(COUNTERS, this.counters).problem ??
      (typeof options === 'string' ? options : undefined)
    );
  }

  protected override options(): PairsOptions {
    const custom = this.ownOptions() as PairsOptions;
    return this.practice || this.chosePractice ? { ...custom, practice: true } : custom;
  }

  protected override get nextOptions(): PairsOptions {
    return this.decks.next.isPractice ? this.options() : super.nextOptions;
  }

  protected override nextDeck(): Deck | undefined {
    return this.decks.next.deck;
  }

  protected override whyNotRanked({ practice }: PairsOptions): 'whyPractice' | undefined {
    return practice ? 'whyPractice' : undefined;
  }

  protected override nextChange({ startedAt, table }: PairsState, time: number): number {
    return Math.min(time + 1000 - ((time - startedAt) % 1000), turnBackTime(table, time) ?? Infinity);
  }

  protected override react(change: Change<PairsState>, scene: PairsScene): Reaction {
    const { type, state, before } = change;
    if (type === 'begin') {
      const { counts, dealtBests } = this.records;
      const ranked = this.ownBests(state, true);
      if (dealtBests) ranked.set(dealtBests);
      this.earlierBests = counts
        ? [this.ownBests(state).value, ranked.value, scene.rules.isRanked(state.options) ? this.bests : {}]
        : [];
    }
    if (state.points > before.points && this.records.counts) {
      const bests = this.ownBests(state, this.records.isOnBoards);
      if (state.points > readCount(bests.value[boardOf(state)]))
        bests.set({ ...bests.value, [boardOf(state)]: state.points });
    }
    if (state.table.misses && !before.table.misses) rememberLayout(this.records, state, this.renderRoot);
    const comment = (face?: Sentence): Reaction => commentary(change, scene, this.previousBest(state), face);
    return this.decks.react(change, comment);
  }

  protected override willUpdate(): void {
    const { state } = this.play;
    this.level = (state?.finished.length ?? 0) + 1;
    const waiting = state || this.problem() ? undefined : this.nextOptions.levels?.[0];
    this.setSize = (state?.level ?? waiting)?.setSize ?? 2;
  }

  protected stage(scene: PairsScene): unknown {
    const { state, say, dialogs, start } = scene;
    const { decks } = this;
    const offersPractice = !(this.practice || this.noPractice || this.deck || this.levels || this.preset);
    const isGold = state && isNewBest(state, this.previousBest(state));
    const parts: Cabinet<PairsState> = {
      board: (state) => cardTable(scene, state.table, { face: (face) => faceOf(state, face, scene) }),
      counters: (state) =>
        counters(state, scene, this.previousBest(state), chooseCounters(COUNTERS, this.counters).shown),
      banner: (state) => this.banner(state, scene),
      result: (state) => ({
        ...this.result(state, scene),
        isBest: isGold,
        bestNote: say('levelBest', { level: this.level }),
      }),
      titleArt: html`<div class="fan">${FAN}</div>`,
      titleButtons: [
        button(say('start'), () => this.startAs(false), LEADING),
        offersPractice ? button(say('practice'), () => this.startAs(true)) : nothing,
        decks.readAloud?.note(),
      ],
      tools: [
        button(say('end'), () => dialogs.ask(state && isMidLevel(state) && END, () => this.play.move('end'))),
        decks.readAloud?.button(),
      ],
      restart: () => dialogs.ask(state && (state.finished.length > 0 || isMidLevel(state)) && RESTART, start),
      help: () => [
        decks.hasSets ? decks.say('deckHelp') : say('helpSets'),
        ...HELP_PHRASES.map((key) => say(key)),
        ...(decks.readAloud?.help ?? []),
      ],
      mode: state?.options.practice
        ? say(scene.unranked || scene.isReplay ? 'practiceMode' : 'practice')
        : undefined,
      isGold,
    };
    const status = decks.isLoading ? 'starting' : scene.status;
    return cabinet({ ...scene, status }, withDeck(decks, scene, parts));
  }

  /** The options for the board's deck and levels, or what is wrong with them. */
  private ownOptions(): PairsOptions | string {
    const { problem, options } = this.decks.next;
    const ofDeck = problem ?? options;
    if (ofDeck || this.levels === undefined || this.levels === null) return ofDeck ?? {};
    const levels = readLevels(this.levels, EXPRESSIONS);
    return typeof levels === 'string' ? levels : { levels };
  }

  /** Practice, other levels and a known deal each have bests of their own, so none inflates the real ones. */
  private ownBests({ options }: PairsState, isRanked = false): Kept<Bests> {
    const name = (player = ''): string => `bests:${JSON.stringify([player, options, this.seed ?? ''])}`;
    return this.records.own((isRanked ? 'ranked-' : '') + name(), (raw) => (isRecord(raw) ? raw : {}), name);
  }

  /** Zero when there is none. */
  private previousBest(state: PairsState): number {
    return this.recording
      ? 0
      : Math.max(0, ...this.earlierBests.map((bests) => readCount(bests[boardOf(state)])));
  }

  private startAs(practice: boolean): void {
    this.chosePractice = practice;
    this.start();
  }

  private banner({ points, table }: PairsState, { say, move, isReplay }: PairsScene): unknown {
    return html`<h2>${say('levelClear', { level: this.level })}</h2>
      <p>${say('levelSummary', { points, attempts: table.attempts })}</p>
      ${isReplay ? nothing : button(say('nextLevel'), () => move('next'), LEADING)}`;
  }

  private result(state: PairsState, scene: PairsScene): Partial<Result> {
    const { say, start } = scene;
    const forReal = this.chosePractice ? button(say('playForReal'), () => this.startAs(false)) : nothing;
    return { ...results(state, scene), buttons: [button(say('playAgain'), start), forReal] };
  }
}
