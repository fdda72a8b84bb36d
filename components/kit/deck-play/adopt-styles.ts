import { deckPlayStyles } from './deck-play.styles.js';

/** A stylesheet works only in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** `DeckPlay` brings its own styles, so a game that uses it need not list them. */
export function adoptDeckStyles({ ownerDocument, shadowRoot }: Element): void {
  const view = ownerDocument.defaultView;
  if (!view || !shadowRoot) return;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(deckPlayStyles.cssText);
    sheets.set(ownerDocument, sheet);
  }
  if (!shadowRoot.adoptedStyleSheets.includes(sheet)) shadowRoot.adoptedStyleSheets.push(sheet);
}
