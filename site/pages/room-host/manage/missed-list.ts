import { Task, TaskStatus } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { MissedEntries } from '../../../../components/protocol/rooms.js';
import { emptyState, whenLoaded } from '../../../scripts/page/loading.js';
import { entryFaces } from '../../../scripts/rooms/parts.js';
import { gameCount, HostElement, isRacing } from '../hosted-room.js';
import { andMore } from '../parts.js';
import { say } from '../say.js';

const MOST_SHOWN = 50;

/** The deck's entries that were missed the most. */
@customElement('missed-list')
export class MissedList extends HostElement {
  private gamesCounted = 0;
  private readonly missed = new Task(this, {
    args: () => [this.gamesCounted],
    task: () => this.hosted.routes.missed(),
  });

  /** The server replays hundreds of games for each answer, so new games wait for the last answer, and for a race to end. */
  protected override willUpdate(): void {
    if (this.missed.status !== TaskStatus.PENDING && !isRacing(this.hosted.race))
      this.gamesCounted = gameCount(this.hosted);
  }

  private readonly list = ({ games, entries }: MissedEntries): TemplateResult => {
    const [worst] = entries;
    if (!worst) return emptyState(say('noMisses'));
    const rows = entries.slice(0, MOST_SHOWN).map(
      ({ entry, misses, members }) =>
        html`<li>
          ${entryFaces(this.hosted.setup.deck?.[entry] ?? [])}
          <pairs-progress aria-hidden="true" .value=${misses / worst.misses}></pairs-progress>
          <p class="hint">${say('misses', { misses, members })}</p>
        </li>`,
    );
    return html`<p class="hint">${say('missedIn', { count: games })}</p>
      <ol class="stack">
        ${rows}
      </ol>
      ${andMore(entries.length - MOST_SHOWN)}`;
  };

  protected override render(): unknown {
    return whenLoaded(this.missed, this.list, { keepLast: true });
  }
}
