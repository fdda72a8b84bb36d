import { arcade } from '#arcade';
import { type Task, TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { query } from 'lit/decorators/query.js';
import { ArcadeError } from '../../../components/client/request.js';
import type { GameElement } from '../../../components/kit/index.js';
import { isRecord, type Recording, type Rules } from '../../../components/rules/game.js';
import { readRecording } from '../../../components/rules/recording.js';
import { errorState } from '../page/loading.js';
import { PageElement } from '../page/page-element.js';
import { keepForOwner } from '../players/game-owner.js';
import { say } from './say.js';

/** A page round a game that its link describes. It draws a strip above the game, or in place of both why the link is no good. */
export abstract class LinkedGame<Linked> extends PageElement {
  /** The route and the label of the link to the game's own page, which is offered with an error. */
  @property({ attribute: 'play-url' }) playUrl = '';
  @property({ attribute: 'play-label' }) playLabel = '';

  @query('.game') protected readonly game!: GameElement;

  protected abstract readonly linked: Task<[], Linked>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.renderOptions.renderBefore = this.game;
    keepForOwner(this.game);
  }

  /** `linked` is undefined while it loads. */
  protected abstract strip(linked?: Linked): unknown;

  /** A recording from outside with its rules, if it is a valid one of this page's game. */
  protected read(raw: unknown): { rules: Rules; recording: Recording } | undefined {
    const { versions } = (this.game.constructor as typeof GameElement).game;
    const rules = versions.find(({ version }) => isRecord(raw) && version === raw.rules);
    const recording = rules && readRecording(rules, raw);
    return rules && typeof recording === 'object' ? { rules, recording } : undefined;
  }

  protected override updated(): void {
    this.game.hidden = this.linked.status === TaskStatus.ERROR;
  }

  protected override render(): unknown {
    const { status, value, error } = this.linked;
    if (status !== TaskStatus.ERROR) return this.strip(value);
    const canRetry = error instanceof ArcadeError && error.isTemporary;
    const retry = html`<button class="button" @click=${() => this.linked.run()}>${say('retry')}</button>`;
    const buttons = html`${canRetry ? retry : nothing}<a
        class="button primary"
        href=${arcade.url(this.playUrl)}
        >${this.playLabel}</a
      >`;
    return html`<section class="box fault">${errorState((error as Error).message, buttons)}</section>`;
  }
}
