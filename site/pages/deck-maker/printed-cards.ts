import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import {
  directionOf,
  isPictograms,
  isUnspaced,
} from '../../../components/elements/pairs-card-face/writing.js';
import { type Deck, type DeckFace, facesOf } from '../../../components/rules/deck.js';
import { PageElement } from '../../scripts/page/page-element.js';

/** Three across and four down, as `print.css` lays them out. */
const CARDS_ON_A_SHEET = 12;
/** In points. `side` is the room inside a card, and a word is broken rather than set smaller than `wholeWord`. */
const TEXT = { side: 140, largest: 44, pictogram: 100, wholeWord: 10 };
/** How much of a card its lines can be counted on to fill, for their leading and their ragged ends. */
const FILL = 0.5;

/** The cards themselves cannot be measured until the page has been laid out for paper. */
const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
// eslint-disable-next-line tscompat/tscompat -- Older Safari sets it, and only reads it back without its weight.
ruler.font = 'bold 100px system-ui, sans-serif';

const emsOf = (text: string): number => ruler.measureText(text).width / 100;

function pointsFor(text: string): number {
  const forWords = TEXT.side / Math.max(...text.split(isUnspaced(text) ? '' : ' ').map(emsOf));
  const forArea = TEXT.side * Math.sqrt(FILL / emsOf(text));
  return Math.min(
    isPictograms(text) ? TEXT.pictogram : TEXT.largest,
    Math.max(TEXT.wholeWord, forWords),
    forArea,
  );
}

/** A sound is printed as its description. */
function card({ image, description = '', text = description, lang }: DeckFace): unknown {
  if (image) return html`<li><img src=${image} alt=${description} /></li>`;
  const size = `font-size: ${pointsFor(text)}pt`;
  return html`<li><p lang=${lang ?? nothing} dir=${directionOf(text, lang)} .style=${size}>${text}</p></li>`;
}

/** A lone face matches its own copy. */
const cardsOf = (deck: Deck): DeckFace[] =>
  deck.map(facesOf).flatMap((faces) => (faces.length > 1 ? faces : [...faces, ...faces]));

/** The deck as cards to cut out. On paper they take the page's place. */
@customElement('printed-cards')
export class PrintedCards extends PageElement {
  @property({ attribute: false }) deck: Deck = [];
  @property({ attribute: false }) heading = '';
  /** A large deck's cards would slow every keystroke, so they are drawn only for the printer. */
  @state() private isPrinting = false;

  private show(isPrinting: boolean): void {
    this.isPrinting = isPrinting && this.deck.length > 0;
    document.body.classList.toggle('prints-cards', this.isPrinting);
    // The browser takes the page as it is when the event ends.
    this.performUpdate();
  }

  protected override firstUpdated(): void {
    addEventListener('beforeprint', () => this.show(true));
    matchMedia('print').addEventListener('change', ({ matches }) => matches && this.show(true));
    addEventListener('afterprint', () => this.show(false));
  }

  protected override render(): unknown {
    const cards = cardsOf(this.deck);
    // The pictures stay loaded, since a browser need not wait for them before it prints.
    if (!this.isPrinting)
      return cards.map(({ image }) => (image ? html`<img src=${image} alt="" />` : nothing));
    const count = Math.ceil(cards.length / CARDS_ON_A_SHEET);
    return Array.from(
      { length: count },
      (_, sheet) =>
        html`<section class="sheet">
          <header><bdi>${this.heading}</bdi><span dir="ltr">${sheet + 1}/${count}</span></header>
          <ul>
            ${cards.slice(sheet * CARDS_ON_A_SHEET, (sheet + 1) * CARDS_ON_A_SHEET).map(card)}
          </ul>
        </section>`,
    );
  }
}
