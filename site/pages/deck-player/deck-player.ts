import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { ArcadeError } from '../../../components/client/request.js';
import type { GameElement } from '../../../components/kit/index.js';
import type { StoredDeck } from '../../../components/protocol/decks.js';
import type { Recording } from '../../../components/rules/game.js';
import { referenceFor } from '../../scripts/challenge/deck-reference.js';
import { confirmDelete } from '../../scripts/decks/confirm-delete.js';
import { deckGame } from '../../scripts/decks/deck-game.js';
import { followCorrections } from '../../scripts/decks/follow-corrections.js';
import { readGame } from '../../scripts/decks/games.js';
import { type LinkedDeck, readLink } from '../../scripts/decks/link.js';
import { sayShared, titleOf } from '../../scripts/decks/say-shared.js';
import { sharedDeck } from '../../scripts/decks/shared-deck.js';
import { storedDeck } from '../../scripts/decks/stored-decks.js';
import { Action } from '../../scripts/page/action.js';
import { errorState, whenLoaded } from '../../scripts/page/loading.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { sayFrom } from '../../scripts/page/say.js';
import '../../scripts/play/game-extras.js';
import { type LoadedGame, loadGame } from '../../scripts/play/load-game.js';
import { askBeforeLeaving } from '../../scripts/play/leaving.js';
import { say as sayShare } from '../../scripts/share/say.js';
import { ShareDialog } from '../../scripts/share/share-dialog.js';
import english from './phrases.json' with { type: 'json' };

const say = sayFrom('deck-player', english);

async function readDeckAndGame(): Promise<(LinkedDeck & { readonly loaded: LoadedGame }) | undefined> {
  const game = readGame(new URLSearchParams(location.search).get('game'));
  const [linked, loaded] = await Promise.all([readLink(location), loadGame(game)]);
  return linked && { ...linked, loaded };
}

/** Plays the deck that the page's address names or carries. A moderator can delete a stored one from here. */
@customElement('deck-player')
export class DeckPlayer extends PageElement {
  /** Why there is no deck to play, when trying again would not help. */
  @state() private whyNone = '';
  /** The stored deck, once it has been corrected since the page loaded. */
  @state() private corrected?: StoredDeck;
  @state() private finished?: Recording;
  @query('.game') private readonly game!: GameElement;

  private readonly sharing = new Action();

  private readonly linked = new Task(this, {
    args: () => [],
    task: readDeckAndGame,
    onComplete: (linked) => void this.start(linked),
    onError: (error) => error instanceof ArcadeError && !error.isTemporary && (this.whyNone = error.message),
  });

  private readonly me = new Task(this, {
    args: () => [this.linked.value?.id],
    task: ([id]) => (id && arcade.player ? arcade.online?.me() : undefined),
  });

  constructor() {
    super();
    this.addEventListener('pairs-over', ({ detail }) => (this.finished = detail));
  }

  private async start(linked?: LinkedDeck): Promise<void> {
    if (!linked) return void (this.whyNone = sayShared('damagedLink'));
    if (linked.title) document.title = say('title', { title: linked.title });
    this.requestUpdate();
    await this.updateComplete;
    askBeforeLeaving(this.game);
    const { id } = linked;
    if (id)
      followCorrections(
        this.game,
        linked,
        () => storedDeck(id),
        (latest) => this.correct(latest),
      );
    this.game.focus({ preventScroll: true });
  }

  private correct(latest: StoredDeck): Promise<unknown> {
    this.corrected = latest;
    if (latest.title) document.title = say('title', { title: latest.title });
    return this.updateComplete;
  }

  private share(linked: LinkedDeck): void {
    void this.sharing.run(async () => new ShareDialog(await sharedDeck(linked)).show());
  }

  private async delete({ id = '', title }: LinkedDeck): Promise<void> {
    if (await confirmDelete({ id, title })) this.whyNone = sayShared('deleted');
  }

  protected override render(): unknown {
    const linked = this.linked.value && { ...this.linked.value, ...this.corrected };
    const toMaker = html`<a class="button primary" href=${arcade.url('/decks/')}>${say('makeYourOwn')}</a>`;
    if (this.whyNone) return html`<div class="box">${errorState(this.whyNone, toMaker)}</div>`;
    if (!linked) return html`<div class="box">${whenLoaded(this.linked, () => nothing)}</div>`;
    return html`<div class="box strip caption">
        <p>
          <strong><bdi id="title">${titleOf(linked)}</bdi></strong>
        </p>
        <button
          class="button quiet"
          ?hidden=${!this.me.value?.isModerator}
          @click=${() => this.delete(linked)}
        >
          ${say('delete')}
        </button>
        <button class="button quiet" @click=${() => this.share(linked)}>${sayShare('share')}</button>
        <a href=${arcade.url(`/decks/${location.search}${location.hash}`)}>${say('editCopy')}</a>
      </div>
      ${deckGame(linked.loaded, linked, html`<game-extras slot="actions" class="extras" .recording=${this.finished} .storedDeck=${referenceFor(this.finished, linked)}></game-extras>`)}`;
  }
}
