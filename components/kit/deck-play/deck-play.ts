import { html, type LitElement, nothing, type ReactiveController } from 'lit';
import type { Clock } from '../../platform/clock.js';
import { Phrases, type Say, type Wording } from '../../elements/core/phrases.js';
import type { PairsFitEvent } from '../../elements/pairs-card-face/pairs-card-face.js';
import type { PairsPickEvent } from '../../elements/pairs-card-grid/pairs-card-grid.js';
import type { PairsCard } from '../../elements/pairs-card/pairs-card.js';
import type { DeckFace } from '../../rules/deck.js';
import type { CardRules } from '../../rules/decks/deal.js';
import type { Recording, Wanted } from '../../rules/game.js';
import { cardState, type Table } from '../../rules/matching.js';
import type { Sentence } from '../controllers/announcer.js';
import { MediaLoader } from '../controllers/media-loader.js';
import type { Play } from '../controllers/play.js';
import { button } from '../controls/buttons.js';
import type { CardFace } from '../controls/cards.js';
import type { BasicScene, Change, Reaction } from '../game.js';
import { adoptDeckStyles } from './adopt-styles.js';
import { type Choice, DeckChoice, type DeckHolder, hasSets } from './deck-choice.js';
import { cardFace, type DeckTable, readingTime, spoken, spotlight, spotlightLines } from './deck-table.js';
import { DealtGame, type DealtLevel, latestCards } from './dealt-deck.js';
import { DECK_ENGLISH, type DeckPhrase } from './phrases.js';
import { ReadAloud } from './read-aloud.js';
import { entryFaces, missedList, MOST_REVIEWED, practiceDeck } from './review.js';

type Host = LitElement &
  DeckHolder & {
    readonly state: string;
    readonly clock: Clock;
    readonly recording?: Recording | null;
    readonly wording?: Wording<string>;
    readonly settings: { readonly muted?: unknown };
    readonly noPractice?: boolean;
  };

/** What it needs of the game's protected members. */
export interface DeckPlayer<State, Options> {
  readonly play: Omit<Play<State, Options>, 'whyUnranked' | 'begin'>;
  scene(): BasicScene;
  /** What it asks of the options for its deck. */
  wanted(): Wanted;
}

/** A level's cards, ready to draw. */
export interface DeckCards {
  /** The play time for `cardTable`, by which a long text stays in view for longer. */
  readonly time: number;
  readonly face: (face: number, card: number) => CardFace;
  /** Goes in the panel, which must be a grid with an area named `counters`. */
  readonly spotlight: unknown;
}

/**
 * Plays a game of cards with its element's `deck`, or its recording's: which face each card has, pictures and sounds,
 * notes, the enlarged card, the review and its practice.
 */
export class DeckPlay<State extends { readonly table: Table }, Options> implements ReactiveController {
  readonly say: Say<DeckPhrase>;
  /** A page that never has a deck can leave speech out of its bundle, with esbuild's `dropLabels: ['SPEECH']`. */
  readonly readAloud?: ReadAloud;

  private readonly choice: DeckChoice<Options>;
  private readonly dealt: DealtGame<State, Options>;
  private readonly media: MediaLoader;
  private readonly cramped = new Set<number>();
  private prepared?: DealtLevel;
  private isHolding = false;

  constructor(
    private readonly host: Host,
    rules: CardRules<State, Options>,
    private readonly player: DeckPlayer<State, Options>,
  ) {
    this.say = new Phrases<DeckPhrase>(host, { 'deck-play': DECK_ENGLISH }).say;
    this.choice = new DeckChoice(host, rules, player.wanted);
    this.dealt = new DealtGame(rules, () => {
      const recording = host.recording ?? player.play.recording;
      // A recording that was stored without its deck takes the element's.
      return host.recording && !host.recording.deck
        ? { ...host.recording, deck: host.deck ?? undefined }
        : recording;
    });
    this.media = new MediaLoader(host);
    // eslint-disable-next-line no-unused-labels -- It is for the bundler.
    SPEECH: this.readAloud = new ReadAloud(host, {
      play: player.play,
      deck: () => (this.isDealt ? this.dealt.deck : this.next.deck),
      faces: () => this.level()?.faces,
      isMuted: () => this.isMuted,
    });
    host.addController(this);
  }

  /** The deck and options of the next game, or what is wrong with them. */
  get next(): Choice<Options> {
    return this.choice.next;
  }

  /** The same for the element's whole deck, even during practice. */
  get whole(): Choice<Options> {
    return this.choice.whole;
  }

  /** Whether the game on show has a deck's faces. */
  get isDealt(): boolean {
    return Boolean(this.level());
  }

  /** Whether the game on show, or else the next, has entries of different faces. */
  get hasSets(): boolean {
    return hasSets(this.isDealt ? this.dealt.deck : this.next.deck);
  }

  /** Whether the clock is waiting for pictures or sounds. */
  get isLoading(): boolean {
    return this.media.isLoading && this.player.play.isUnderWay;
  }

  /** To be called as a game is about to start. */
  willStart(): void {
    this.choice.choose(this.player.play.isUnderWay);
  }

  /** Follows the game. `comment` is given the turned card's face to announce, if it is a deck's. */
  react({ type, state, move }: Change<State>, comment: (face?: Sentence) => Reaction): Reaction {
    this.prepare();
    if (type === 'pause') this.media.stopSound();
    const level = this.level();
    const card = move?.type === 'flip' ? move.value : undefined;
    if (!level || card === undefined) return comment();
    this.sound(card);
    const face = spoken(level.faces[card]);
    const reaction = comment(face);
    const news = [level.unlikeMatch(state.table) ? face : '', level.note(state.table) ?? ''];
    return { ...reaction, announce: [reaction.announce ?? [], news].flat() };
  }

  /** Undefined unless the game on show has a deck's faces. */
  cards(scene: BasicScene): DeckCards | undefined {
    const [level, table] = [this.level(), this.player.play.state?.table];
    if (!level || !table) return undefined;
    const faces = level.faces.map((face) => this.media.available(face));
    const whyUnheard =
      table.open.length + table.missed.length
        ? this.whyUnheard(faces[latestCards(table).at(-1) ?? -1])
        : undefined;
    const shown: DeckTable = { table, faces, cramped: this.cramped, note: level.note(table), whyUnheard };
    const time = readingTime(shown, scene.time);
    const { hasSets } = this;
    const setOf = (card: number): number => Math.floor(table.matched.indexOf(card) / table.setSize) + 1;
    return {
      time,
      face: (_, card) => ({ ...cardFace(faces[card]), set: hasSets ? setOf(card) : undefined }),
      spotlight: spotlight(shown, { ...scene, time }),
    };
  }

  /** For whatever hides the table as it is cleared: the set that was just matched, whose last card has yet to be read. */
  lastMatch(): unknown {
    const { state } = this.player.play;
    const entry = state && this.level()?.unlikeMatch(state.table);
    return entry ? html`<div class="last-match" part="last-match">${entryFaces(entry)}</div>` : nothing;
  }

  /** For the result, since the table is gone by then: the note of the last match. */
  lastNote(): unknown {
    const { state } = this.player.play;
    const note = state && this.level()?.note(state.table);
    return note ? html`<p class="deck-note" part="note" dir="auto">${note}</p>` : nothing;
  }

  /** Opens the list of the entries that were missed most. */
  reviewButton(): unknown {
    return this.isDealt ? button(this.say('review'), () => this.review()) : nothing;
  }

  hostConnected(): void {
    // Captured, because `cardTable` stops a pick from bubbling.
    this.host.renderRoot.addEventListener('pairs-pick', this.onPick as EventListener, true);
    this.host.renderRoot.addEventListener('pairs-fit', this.onFit as EventListener);
  }

  hostDisconnected(): void {
    this.prepared = undefined;
  }

  hostUpdate(): void {
    this.prepare();
    const { play } = this.player;
    if (this.isHolding && !this.isLoading) {
      this.isHolding = false;
      if (this.host.ownerDocument.hidden) play.pause();
      else if (play.isHeld && !this.player.scene().dialogs.current) play.resume();
    }
    if (!this.prepared) return;
    adoptDeckStyles(this.host);
    if (this.isMuted) this.media.stopSound();
  }

  /** Keeps room for the spotlight through a whole level, so that no card moves or is covered. */
  hostUpdated(): void {
    const { prepared, host } = this;
    const table = host.state === 'over' ? undefined : this.player.play.state?.table;
    const panel = host.renderRoot.querySelector<HTMLElement>('[part=panel]');
    panel?.toggleAttribute('data-deck', Boolean(prepared && table));
    if (prepared && table)
      panel?.style.setProperty('--_lines', String(spotlightLines(prepared, table.setSize)));
  }

  /** A page may have fixed the setting, and the scene then has no word of it. */
  private get isMuted(): boolean {
    return this.player.scene().isMuted ?? Boolean(this.host.settings.muted);
  }

  private whyUnheard({ audio }: DeckFace = {}): string | undefined {
    if (this.media.isUnplayable(audio)) return this.say('cannotPlay');
    return audio && this.isMuted ? this.say('soundIsOff') : undefined;
  }

  private level(ahead = 0): DealtLevel | undefined {
    const { state } = this.player.play;
    return state && this.dealt.level(state, ahead);
  }

  /** Loads a new level's media, and holds the clock until they are in. */
  private prepare(): void {
    const level = this.host.isConnected ? this.level() : undefined;
    if (level !== this.prepared) {
      this.prepared = level;
      this.cramped.clear();
      this.media.stopSound();
      this.media.load(level?.faces ?? [], this.level(1)?.faces);
    }
    if (!this.isLoading) return;
    this.isHolding = true;
    this.player.play.hold();
  }

  private sound(card: number): void {
    const face = this.level()?.faces[card];
    if (face?.audio && !this.isMuted) this.media.playSound(face.audio);
    this.readAloud?.follow(face);
  }

  private review(): void {
    const { deck = [] } = this.dealt;
    const { dialogs, start } = this.player.scene();
    const missed = this.dealt.misses().slice(0, MOST_REVIEWED);
    const practise = (): void => {
      this.choice.askToPractise(practiceDeck(deck, missed));
      start();
    };
    const offer = (): unknown => button(this.say('practiseThese'), practise, { primary: true });
    dialogs.open({
      name: 'results',
      heading: () => this.say('review'),
      body: () => missedList(deck, missed, this.say),
      footer: missed.length && !this.host.noPractice ? offer : undefined,
    });
  }

  /** A card that is up is heard again when it is picked. */
  private readonly onPick = ({ detail: { index } }: PairsPickEvent): void => {
    const { state, time } = this.player.play;
    if (state && ['up', 'matched'].includes(cardState(state.table, index, time))) this.sound(index);
  };

  private readonly onFit = (event: PairsFitEvent): void => {
    event.stopPropagation();
    const card = (event.target as Element).closest<PairsCard>('pairs-card');
    if (!card || event.detail.isCramped === this.cramped.has(card.number - 1)) return;
    if (event.detail.isCramped) this.cramped.add(card.number - 1);
    else this.cramped.delete(card.number - 1);
    this.host.requestUpdate();
  };
}
