import { Task, TaskStatus } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { MissedEntries, Room } from '../../../../components/protocol/rooms.js';
import { emptyState, whenLoaded } from '../../../scripts/page/loading.js';
import { entryFaces } from '../../../scripts/rooms/parts.js';
import { HostElement, isRacing } from '../hosted-room.js';
import { activityPicker, andMore } from '../parts.js';
import { say } from '../say.js';

const MOST_SHOWN = 50;

/** The entries of the chosen activity's deck that were missed the most. */
@customElement('missed-list')
export class MissedList extends HostElement {
  private revision = '';
  private readonly missed = new Task(this, {
    args: () => [this.hosted.activity.id, this.revision] as const,
    task: ([activity]) =>
      Promise.all([this.hosted.routes.missed(activity), this.hosted.routes.deck(activity)]),
  });

  /** The server replays hundreds of games for each answer, so new games wait for the last answer, and for a race to end. */
  protected override willUpdate(): void {
    if (this.missed.status !== TaskStatus.PENDING && !isRacing(this.hosted.race))
      this.revision = this.hosted.revision;
  }

  private readonly list = ([{ games, entries }, deck]: readonly [
    MissedEntries,
    Room['deck'],
  ]): TemplateResult => {
    const [worst] = entries;
    if (!worst) return emptyState(say('noMisses'));
    const rows = entries.slice(0, MOST_SHOWN).map(
      ({ entry, misses, members }) =>
        html`<li>
          ${entryFaces(deck?.[entry] ?? [])}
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
    return [activityPicker(this.hosted), whenLoaded(this.missed, this.list, { keepLast: true })];
  }
}
