import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import {
  button,
  cabinet,
  cabinetStyles,
  type Change,
  type Counter,
  DeckGameElement,
  type Keys,
  LEADING,
  radios,
  type Reaction,
  toggle,
} from '../../kit/index.js';
import type { Deck, Wanted } from '../../rules/index.js';
import { type Ask, fitOptions, readOptions, type RecallOptions } from '../../rules/recall/options.js';
import { OWN_DECK } from '../../rules/recall/own-deck.js';
import { BOARD, type RecallState } from '../../rules/recall/rules.js';
import { writeLesson } from '../../rules/recall/sitting.js';
import { lantern } from './art.js';
import { board } from './board.js';
import { boardStyles } from './board.styles.js';
import { commentary } from './commentary.js';
import { RECALL, type RecallScene } from './game.js';
import { Media } from './media.js';
import { nextLesson, remember } from './memory.js';
import { recallGameStyles } from './recall-game.styles.js';
import { result } from './result.js';

const HELP = ['helpLearn', 'helpMark', 'helpPoints', 'helpTyping', 'helpKeys'] as const;
const END = { heading: 'endAsk', warning: 'endWarning', yes: 'end' } as const;

function counters({ options, entries, done, streak, points }: RecallState, scene: RecallScene): Counter[] {
  const { say, number } = scene;
  return [
    [say('done'), `${number(done.length)}/${number(entries.length)}`],
    [say('streak'), streak],
    ...(options.ask === 'learn' ? [] : [[say('points'), points] as const]),
  ];
}

/**
 * The game of Recall: it teaches a deck's words and asks for them, by choice, by typing or by ear.
 *
 * @tag recall-game
 * @slot actions - The page's own buttons and messages, shown with the result.
 * @slot title-art - A picture in place of the lantern on the title screen.
 * @slot mascot - A picture in place of the lantern on the question's card.
 * @csspart panel - The night sky.
 * @csspart counters - The row of figures.
 * @csspart counter - Each figure with its label.
 * @csspart lanterns - The small lanterns, one for each entry.
 * @csspart card - The card that holds the question.
 * @csspart prompt - The question: a face, or the button that plays it.
 * @csspart verdict - The line that says what to do, and then how it went.
 * @csspart answer - Each of the entry's other faces, once it is shown.
 * @csspart note - The entry's note.
 * @csspart listen - Each button that plays a face.
 * @csspart choice - Each choice's button.
 * @csspart box - The text box.
 * @csspart letter - Each special letter's button.
 * @csspart mark - The mark, in the result.
 * @csspart sheet - The title, pause and result screens.
 * @csspart mode - The note that a game is unranked, and why.
 * @csspart button - Each other button.
 * @csspart dialog - Each dialog.
 */
export class RecallGame extends DeckGameElement<typeof RECALL> {
  static override game = RECALL;
  static override styles = [DeckGameElement.styles, cabinetStyles, recallGameStyles, boardStyles];

  /** How to ask: `learn`, `choose`, `type` or `listen`. Without it the player picks, and `learn` is the default. */
  @property() ask?: 'learn' | 'choose' | 'type' | 'listen';

  /** Which face of each entry is the question: its index, or `any`. Without it that is 0, which the player may turn round. */
  @property() from?: number | string;

  private readonly media = new Media(this);
  /** The player's best on the board as the game began. */
  private earlierBest = Infinity;

  /** Starts a new game, dropping any that is under way. With no voice for its words, a game of `listen` does not start. */
  override start(): void {
    if (!this.isSilenced) super.start();
  }

  protected override wanted(): Wanted {
    const asks = this.offeredAsks;
    const { ask } = this.settings;
    return { ask: asks ? (asks.includes(ask) ? ask : asks[0]) : (this.ask ?? ask), from: this.wantedFrom };
  }

  protected override whyNotRanked({ ask }: RecallOptions): 'whyLearn' | undefined {
    return ask === 'learn' ? 'whyLearn' : undefined;
  }

  protected override keys({ state, move }: RecallScene): Keys {
    const choices = state?.question.way === 'choose' ? state.question.choices : [];
    return Object.fromEntries(choices.map((_, index) => [`Digit${index + 1}`, () => move('choose', index)]));
  }

  protected override react({ type, state }: Change<RecallState>, scene: RecallScene): Reaction | void {
    if (type === 'time') return;
    this.media.stop();
    if (type === 'pause' || type === 'drop' || (type === 'resume' && state.verdict)) return;
    if (type === 'begin') {
      this.earlierBest = this.records.dealtBests ? (this.records.dealtBests[BOARD] ?? 0) : Infinity;
      const lesson = state.canPlan && nextLesson(this.records, state);
      // That move has a reaction of its own.
      if (lesson && this.play.move('plan', undefined, writeLesson(lesson))) return;
    }
    if (type === 'move' && state.verdict && !state.isOver) remember(this.records, state);
    this.media.load(state);
    return commentary(state, { scene, media: this.media });
  }

  protected override willUpdate(): void {
    // A replay may jump to a question with no move.
    if (this.play.state) this.media.load(this.play.state);
  }

  protected stage(scene: RecallScene): unknown {
    const { state, say, dialogs } = scene;
    const findBox = (): HTMLInputElement => this.renderRoot.querySelector('input') as HTMLInputElement;
    const isLesson = state?.options.ask === 'learn';
    return cabinet<RecallState>(scene, {
      board: (state) => board(state, { scene, media: this.media }, findBox),
      counters: (state) => counters(state, scene),
      result: (state) => ({
        ...result(state, scene, Boolean(this.offeredAsks)),
        isBest: this.play.isRanked && !isLesson && state.points > this.earlierBest,
      }),
      titleArt: lantern('glad'),
      titleButtons: state ? nothing : this.menu(scene),
      tools: button(say('end'), () => dialogs.ask(!isLesson && END, () => this.play.move('end'))),
      help: () => HELP.map((key) => say(key)),
      mode: isLesson ? '' : undefined,
    });
  }

  private get playedDeck(): Deck {
    return this.nextDeck() ?? OWN_DECK;
  }

  private get canReverse(): boolean {
    return !this.preset && this.from == null && typeof fitOptions({ from: 1 }, this.playedDeck) !== 'string';
  }

  private get wantedFrom(): unknown {
    return this.from ?? (this.settings.reversed && this.canReverse ? 1 : 0);
  }

  /** Why this device cannot speak the deck, if it has anything to speak. */
  private get whyNoListening(): string {
    const from = readOptions(this.preset?.options ?? { from: this.wantedFrom })?.from;
    // A page that is rendered ahead knows nothing of the device.
    return this.isConnected ? this.media.whyNoListening(this.playedDeck, from ?? 0) : '';
  }

  /** Whether the page has fixed a game of `listen` that this device cannot speak. */
  private get isSilenced(): boolean {
    return this.nextOptions?.ask === 'listen' && Boolean(this.whyNoListening);
  }

  /** What the player may pick from: nothing where the page has picked, unless it picked what cannot be heard. */
  private get offeredAsks(): Ask[] | undefined {
    if (this.preset || (this.ask && !(this.ask === 'listen' && this.whyNoListening))) return undefined;
    const suits = (ask: Ask): boolean =>
      typeof fitOptions({ ask }, this.playedDeck) !== 'string' && !(ask === 'listen' && this.whyNoListening);
    const asks = this.scene.choices.ask?.filter(suits);
    return asks?.length ? asks : undefined;
  }

  private menu({ say, start, choose, settings, choices }: RecallScene): unknown {
    const asks = this.offeredAsks;
    const isSilenced = this.isSilenced;
    const whyNoListening = (asks || isSilenced) && this.whyNoListening;
    return html`<div class="menu">
      ${radios<Ask>({
        legend: say('ask'),
        values: asks,
        chosen: this.nextOptions?.ask,
        label: (ask) => say(ask),
        choose: (ask) => choose({ ask }),
      })}
      ${
        asks && choices.reversed && this.canReverse
          ? toggle(say('reversed'), settings.reversed, (reversed) => choose({ reversed }))
          : nothing
      }
      ${isSilenced ? nothing : button(say('start'), start, LEADING)}
      ${whyNoListening ? html`<p class="hint" tabindex="-1" ?data-focus=${isSilenced}>${whyNoListening}</p>` : nothing}
    </div>`;
  }
}
