import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { keyed } from 'lit/directives/keyed.js';
import { faceArt } from '../../elements/emoji-face/face-art.js';
import { GameElement } from '../../kit/game-element.js';
import { HELP, icon, SOUND_OFF, SOUND_ON } from '../../elements/core/icons.js';
import type { NextChange } from '../../kit/play.js';
import type { PairsPickEvent } from '../../elements/pairs-card-grid/pairs-card-grid.js';
import type { Face } from '../../rules/faces/face.js';
import { headShapes } from '../../rules/faces/head.js';
import type { Move } from '../../rules/game.js';
import { turnBackTime } from '../../rules/matching.js';
import { levelBoard, type PairsOptions, pairsRules, type PairsState } from '../../rules/pairs/rules.js';
import { briefFace } from './brief-face.js';
import { type CardContext, cards, faceOf } from './cards.js';
import { commentary, levelIntroduction } from './commentary.js';
import { counters, FEW_SECONDS, isNewBest, secondsLeft } from './counters.js';
import { customOptions, type Deck, deckFace, type DeckFace, type Levels } from './deck.js';
import { LevelBests } from './level-bests.js';
import { pairsBoardStyles } from './pairs-board.styles.js';
import { END, isMidLevel, RESTART } from './questions.js';
import { results } from './results.js';
import { rememberLayout } from './seen-layout.js';
import { MUSIC } from './sounds.js';
import { BOARD_ENGLISH, type BoardPhrase } from './phrases.js';

export type { Deck, DeckFace, Levels };

const TWIN: Face = { colour: 'yellow', eyes: 'starry', mouth: 'grin' };
const TITLE_FACES: readonly Face[] = [TWIN, { colour: 'pink', eyes: 'winking', mouth: 'tongue' }, TWIN];
const HELP_PHRASES = ['helpSets', 'helpMisses', 'helpPoints', 'helpBest', 'helpKeys'] as const;

/**
 * The game of Pairs: six levels of matching faces against the clock, or a deck and levels of your own.
 *
 * @tag pairs-board
 * @slot actions - The page's own buttons and messages, shown with the results.
 * @csspart panel - The grey panel, which turns gold on a new best.
 * @csspart counters - The row of figures.
 * @csspart counter - Each figure with its label.
 * @csspart card - Each card's button.
 * @csspart card-front - Each card's face side.
 * @csspart card-back - Each card's back.
 * @csspart sheet - The title, pause, level and results screens.
 * @csspart results - The table of results.
 * @csspart mode - The note that a game is unranked, and why.
 * @csspart button - Each button.
 * @csspart dialog - Each dialog: how to play, and the questions before ending or restarting.
 */
export class PairsBoard extends GameElement<PairsState, PairsOptions, BoardPhrase> {
  static override styles = [GameElement.styles, pairsBoardStyles];

  /** Your own faces, each once: text, or `{image, description}` or `{text, description}`. JSON as an attribute. */
  @property({ type: Object }) deck?: Deck | null;

  /** Your own levels: a number of cards, `{cards, setSize, misses, seconds}`, or a list of those. JSON as an attribute. */
  @property({ type: Object }) levels?: Levels | null;

  /** Lifts the limits on misses and time. Such games are unranked. */
  @property({ type: Boolean }) practice = false;

  /** Leaves Practice off the title screen, as for a race in which nobody may rehearse the deal. */
  @property({ type: Boolean, attribute: 'no-practice' }) noPractice = false;

  /** Who is playing, by name: this browser keeps each player's bests apart. A `playerId` takes its place. */
  @property() player?: string;

  /** The level being played, from 1. Read it; the game sets it. */
  @property({ type: Number, reflect: true }) level = 1;

  /** How many cards make a set on this level. Read it; the game sets it. */
  @property({ type: Number, reflect: true, attribute: 'set-size' }) setSize = 2;

  @state() private showingHelp = false;

  protected readonly english = BOARD_ENGLISH;
  protected readonly rules = pairsRules;
  protected readonly choices = { muted: [false, true] };

  private chosePractice = false;
  private levelBests?: LevelBests;

  private get cardContext(): CardContext {
    return { deck: this.deck, wording: this.wording, say: this.say };
  }

  private previousBest({ finished }: PairsState): number {
    return this.replaying ? 0 : (this.levelBests?.previous(levelBoard(finished.length + 1)) ?? 0);
  }

  protected override problem(): string | undefined {
    const options = customOptions(this.deck, this.levels);
    return super.problem() ?? (typeof options === 'string' ? options : undefined);
  }

  protected nextOptions(): PairsOptions {
    const custom = customOptions(this.deck, this.levels) as PairsOptions;
    return this.practice || this.chosePractice ? { ...custom, practice: true } : custom;
  }

  protected override whyNotRanked(options: PairsOptions): BoardPhrase | undefined {
    return options.practice ? 'whyPractice' : super.whyNotRanked(options);
  }

  protected nextChange(game: PairsState, time: number): NextChange {
    const nextSecond = time + 1000 - ((time - game.startedAt) % 1000);
    return Math.min(nextSecond, turnBackTime(game.table, time) ?? Infinity);
  }

  protected override began(game: PairsState): void {
    const name = this.playerId ? '' : (this.player ?? '');
    // Practice, other levels and a known deal each have bests of their own, so none inflates the real ones.
    const variant = JSON.stringify([name, game.options, this.seed ?? '']);
    this.levelBests = new LevelBests(
      this.storageKey(`bests:${variant}`),
      pairsRules.isRanked(game.options) ? this.bests : {},
    );
    // Fetched out of the DOM, so that a picture is ready when its card turns and gives nothing away before.
    for (const { image } of this.deck?.map(deckFace) ?? []) if (image) new Image().src = image;
    this.announce(levelIntroduction(game, this.say));
  }

  protected override moved(game: PairsState, before: PairsState, move: Move): void {
    const { drawn, description } = faceOf(game, move.value ?? 0, this.cardContext);
    const face =
      move.type === 'flip' ? `${drawn ? briefFace(drawn, game.faces, this.say) : description}.` : '';
    const { sentences, notes } = commentary(game, before, move, face, this.previousBest(game), this.say);
    this.announce(...sentences);
    this.sound.play(notes);
    if (this.replaying) return;
    if (game.points > before.points) {
      this.levelBests?.remember(levelBoard(game.finished.length + 1), game.points);
    }
    if (game.table.misses > before.table.misses) {
      // The layout belongs to the screen, whoever is playing.
      rememberLayout(`${this.storagePrefix}pairs:layout`, game, this.renderRoot);
    }
  }

  protected override elapsed(game: PairsState, since: number): void {
    const seconds = secondsLeft(game, this.time);
    if (seconds === FEW_SECONDS && secondsLeft(game, since) !== seconds)
      this.announce(this.say('timeWarning', { seconds }));
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.level = (this.game?.finished.length ?? 0) + 1;
    const waiting = this.game || this.problem() ? undefined : this.nextOptions().levels?.[0];
    this.setSize = (this.game?.level ?? waiting)?.setSize ?? 2;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    // Here rather than on opening it, because a game may begin behind the help.
    if (this.showingHelp) this.pause();
    const isUnderWay = this.state === 'playing' || this.state === 'level-clear';
    this.sound.music(isUnderWay && !this.replaying ? MUSIC : undefined);
  }

  private startAs(practice: boolean): void {
    this.chosePractice = practice;
    this.start();
  }

  private askToEnd(): void {
    const end = (): unknown => this.move('end');
    if (this.game && isMidLevel(this.game)) this.askFirst(END, end);
    else end();
  }

  private askToRestart(): void {
    const { game } = this;
    if (game && (game.finished.length || isMidLevel(game))) this.askFirst(RESTART, () => this.start());
    else this.start();
  }

  private button(phrase: BoardPhrase, action: () => unknown, variant = 'secondary'): unknown {
    const leads = variant === 'primary' && this.state !== 'over';
    return html`<pairs-button
      exportparts="button"
      class=${phrase}
      variant=${variant}
      ?data-focus=${leads}
      @click=${action}
      >${this.say(phrase)}</pairs-button
    >`;
  }

  private sheet(kind: string, content: unknown): unknown {
    // Keyed, so that each screen makes its own entrance.
    return keyed(kind, html`<div class="sheet ${kind}" part="sheet">${content}</div>`);
  }

  private titleScreen(): unknown {
    if (this.starting || this.replaying) return this.sheet('dealing', html`<h2>${this.say('dealing')}</h2>`);
    const offersPractice = !(this.practice || this.noPractice || this.deck || this.levels);
    return this.sheet(
      'idle',
      html`<div class="fan">${TITLE_FACES.map(headShapes).map(faceArt)}</div>
        <h2 class="title">${this.say('title')}</h2>
        <p>${this.say('tagline')}</p>
        <div class="actions">
          ${this.button('start', () => this.startAs(false), 'primary')}
          ${offersPractice ? this.button('practice', () => this.startAs(true)) : nothing}
        </div>`,
    );
  }

  private screen(game: PairsState): unknown {
    const { say, replaying } = this;
    if (game.ending) {
      const closing = html`<div class="closing" data-result>
        ${isNewBest(game, this.previousBest(game)) ? html`<p>${say('newBest')}</p>` : nothing}
        <slot name="actions"></slot>
        <div class="actions">
          ${this.button('playAgain', this.start)}
          ${this.chosePractice ? this.button('playForReal', () => this.startAs(false)) : nothing}
        </div>
      </div>`;
      return this.sheet('over', html`${results(game, game.ending, say)}${replaying ? nothing : closing}`);
    }
    if (this.state === 'paused') {
      return this.sheet(
        'paused',
        html`<h2>${say('paused')}</h2>
          <div class="actions">
            ${this.button('resume', this.resume, 'primary')} ${this.button('restart', this.askToRestart)}
          </div>`,
      );
    }
    if (this.state !== 'level-clear') return nothing;
    return this.sheet(
      'banner',
      html`<h2>${say('levelClear', { level: this.level })}</h2>
        <p>${say('levelSummary', { points: game.points, attempts: game.table.attempts })}</p>
        ${replaying ? nothing : this.button('nextLevel', () => this.move('next'), 'primary')}`,
    );
  }

  private grid(game: PairsState): unknown {
    const pick = (event: PairsPickEvent): unknown =>
      this.state === 'playing' && this.move('flip', event.detail.index);
    return keyed(
      game.table.cards,
      html`<pairs-card-grid
        label=${this.say('cards')}
        ?hidden=${this.state === 'paused'}
        ?data-focus=${this.state === 'playing'}
        @pairs-pick=${pick}
        >${cards(game, this.time, this.cardContext)}</pairs-card-grid
      >`,
    );
  }

  private tools(): unknown {
    const { game, say } = this;
    const { muted } = this.settings;
    const isUnderWay = game && !game.ending;
    const mode = game?.options.practice ? say('practiceMode') : this.unrankedNote;
    return html`<div class="tools">
      ${isUnderWay && mode ? html`<p class="mode" part="mode">${mode}</p>` : nothing}
      <div class="actions">
        ${isUnderWay ? this.button('pause', this.pause) : nothing}
        ${isUnderWay ? this.button('end', this.askToEnd) : nothing}
        <pairs-button exportparts="button" label=${say('help')} @click=${() => (this.showingHelp = true)}
          >${icon(HELP)}</pairs-button
        >
        <pairs-button
          exportparts="button"
          label=${say(muted ? 'unmute' : 'mute')}
          @click=${() => this.choose({ muted: !muted })}
          >${icon(muted ? SOUND_OFF : SOUND_ON)}</pairs-button
        >
      </div>
    </div>`;
  }

  protected stage(): unknown {
    const { game, say } = this;
    const best = game ? this.previousBest(game) : 0;
    const isUnderWay = game && !game.ending;
    return html`<div class="panel ${game && isNewBest(game, best) ? 'gold' : ''}" part="panel">
        ${isUnderWay ? counters(game, this.time, best, say) : nothing}
        <div class="table">
          ${isUnderWay ? this.grid(game) : nothing} ${game ? this.screen(game) : this.titleScreen()}
        </div>
        ${this.replaying ? nothing : this.tools()}
      </div>
      ${
        this.showingHelp
          ? html`<pairs-dialog
              open
              exportparts="dialog"
              heading=${say('help')}
              .wording=${this.wording}
              @pairs-close=${() => (this.showingHelp = false)}
            >
              <ul>
                ${HELP_PHRASES.map((phrase) => html`<li>${say(phrase)}</li>`)}
              </ul>
            </pairs-dialog>`
          : nothing
      }`;
  }
}
