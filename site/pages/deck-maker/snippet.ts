import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { type Deck, mapMedia } from '../../../components/rules/deck.js';
import { DECK_GAMES } from '../../scripts/decks/games.js';
import { MB, megabytes } from '../../scripts/decks/sizes.js';
import { copyText } from '../../scripts/page/copy.js';
import { PageDialog } from '../../scripts/page/page-dialog.js';
import type { Draft } from './draft.js';
import { bytesOf, dataUrl, moveMedia, playedIn } from './medium.js';
import { say } from './say.js';

/** Of pictures and sounds written into a snippet. Few sites' editors would take more. */
const MOST_BYTES = MB;

/** From this script's own address, which is the same in every language and under any path. */
const ELEMENTS = new URL('../../elements/pairs-elements.js', import.meta.url).href;

/** For an attribute in single quotes. All ASCII, so that a page in any encoding shows the same cards. */
const escape = (text: string): string =>
  text.replace(/[&<>']|[^ -~]/gu, (mark) => `&#${mark.codePointAt(0)};`);

/** The deck with its media where another site can load them: on the server if it is stored, or else inside it. */
async function portableDeck({ stored, media }: Draft, deck: Deck): Promise<Deck> {
  if (stored) return mapMedia(stored.deck, (address) => new URL(address, location.href).href);
  const played = playedIn(deck, media);
  if (bytesOf(played) > MOST_BYTES) throw new Error(say('snippetTooLarge', { limit: megabytes(MOST_BYTES) }));
  return moveMedia(deck, played, ([, { blob }]) => dataUrl(blob));
}

/** HTML that plays a deck in any page. A classic script, unlike a module, loads from a host that sends no CORS header. */
export async function writeSnippet(draft: Draft, deck: Deck): Promise<string> {
  const [tag, json] = [DECK_GAMES[draft.game], JSON.stringify(await portableDeck(draft, deck))];
  return `<script src='${escape(ELEMENTS)}' defer></script>\n<${tag} deck='${escape(json)}'></${tag}>`;
}

@customElement('snippet-dialog')
export class SnippetDialog extends PageDialog {
  @state() private status = '';
  @query('pre') private readonly code!: HTMLElement;

  constructor(
    private readonly snippet: string,
    private readonly needsStoredDeck: boolean,
  ) {
    super(say('pageHeading'));
  }

  private async copy(): Promise<void> {
    this.status = say((await copyText(this.code)) ? 'copied' : 'copyYourself');
  }

  protected content(): unknown {
    return html`<div class="stack">
      <p>${say('snippetHelp')}</p>
      ${this.needsStoredDeck ? html`<p class="hint">${say('snippetNeedsStored')}</p>` : nothing}
      <pre
        id="snippet"
        tabindex="0"
        dir="ltr"
        translate="no"
        role="group"
        aria-label=${say('snippetLabel')}
        .textContent=${this.snippet}
      ></pre>
      <button class="primary" autofocus @click=${this.copy}>${say('copySnippet')}</button>
      <p role="status">${this.status}</p>
    </div>`;
  }
}
