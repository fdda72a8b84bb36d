import { Task, TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators/custom-element.js';
import { query } from 'lit/decorators/query.js';
import { state } from 'lit/decorators/state.js';
import { ArcadeError, createRequest } from '../../../components/client/request.js';
import type { GameElement } from '../../../components/kit/index.js';
import type { Preset } from '../../../components/kit/game.js';
import type { StoredDeck } from '../../../components/protocol/decks.js';
import connection from '../../phrases/connection.json' with { type: 'json' };
import { badLink, readCarried, type TitledDeck } from '../../scripts/decks/carried.js';
import { followCorrections } from '../../scripts/decks/follow-corrections.js';
import { reportToParent } from '../../scripts/embed/messages.js';
import { ScormSession } from '../../scripts/embed/scorm.js';
import { errorState, whenLoaded } from '../../scripts/page/loading.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { PREFIX, sayFrom } from '../../scripts/page/say.js';
import { newestRules, presetFor } from '../../scripts/play/preset.js';
import english from './phrases.json' with { type: 'json' };

const say = sayFrom('embed', english);
const sayConnection = sayFrom('connection', connection);
const request = createRequest({
  root: PREFIX,
  credentials: 'omit',
  messages: { offline: sayConnection('offline'), unavailable: sayConnection('silent') },
});

/** A downloaded file has no query, so it holds its options too. */
type Found = TitledDeck & { readonly preset?: Preset };

/** The game's attributes that its address can set. */
const FROM_QUERY = ['counters', 'fixed-settings'];

/** Gives the game inside it the deck that the address names or carries, or that a downloaded file holds. */
@customElement('game-embed')
export class GameEmbed extends PageElement {
  @query('.game') private readonly game!: GameElement;
  /** In a SCORM package, why a result does not reach the learning platform. */
  @state() private whyUnreported = '';

  private readonly dealing = new Task(this, {
    args: () => [],
    task: async () => this.deal(await this.findDeck()),
  });

  private async findDeck(): Promise<Found | undefined> {
    const inFile = document.querySelector('script#deck')?.textContent;
    if (inFile) return JSON.parse(inFile) as Found;
    const id = new URLSearchParams(location.search).get('deck');
    if (!id) return readCarried(location.hash);
    if (!this.hasAttribute('served')) throw badLink('unknownDeck');
    const fetchDeck = (): Promise<StoredDeck> => request('GET', `/api/decks/${encodeURIComponent(id)}`);
    const stored = await fetchDeck();
    followCorrections(this.game, stored, fetchDeck, (latest) => this.deal(latest));
    return stored;
  }

  private deal(found?: Found): void {
    const { title, deck, preset } = found ?? {};
    const rules = newestRules(this.game.constructor as typeof GameElement);
    if (deck && !rules.takesDeck) throw new ArcadeError('bad-link', say('takesNoDeck'));
    this.game.preset =
      preset ?? presetFor(rules, Object.fromEntries(new URLSearchParams(location.search)), deck);
    if (!deck) return;
    // An embed ranks nothing, though the game would suppose so from being kept waiting for a correction.
    Object.assign(this.game, { deck, wording: { unrankedBecause: '', ...(title && { tagline: title }) } });
    if (title) document.title = title;
  }

  private reportToPlatform(): void {
    const session = ScormSession.open();
    if (!session) return void (this.whyUnreported = say('noPlatform'));
    // Learners who share a computer each have their own settings and progress.
    this.game.playerId = session.learnerId || undefined;
    this.game.addEventListener('pairs-over', ({ outcome, detail }) => {
      this.whyUnreported = session.report(outcome, detail) ? '' : say('notReported');
    });
  }

  protected override firstUpdated(): void {
    const query = new URLSearchParams(location.search);
    for (const [name, value] of query) if (FROM_QUERY.includes(name)) this.game.setAttribute(name, value);
    reportToParent(this.parentElement as HTMLElement);
    if (document.querySelector('meta[name=scorm]')) this.reportToPlatform();
    addEventListener('hashchange', () => location.reload());
  }

  protected override render(): unknown {
    const { status, error } = this.dealing;
    // Until then, Start would deal the game's own cards.
    this.game.hidden = status !== TaskStatus.COMPLETE;
    if (!this.game.hidden)
      return this.whyUnreported ? html`<p class="box" role="alert">${this.whyUnreported}</p>` : nothing;
    const isFinal = status === TaskStatus.ERROR && error instanceof ArcadeError && !error.isTemporary;
    return html`<div class="box">
      ${isFinal ? errorState(error.message) : whenLoaded(this.dealing, () => nothing)}
    </div>`;
  }
}
