import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { PastRace, PastRaces, Racer } from '../../../../components/protocol/rooms.js';
import { emptyState, whenLoaded } from '../../../scripts/page/loading.js';
import { LANGUAGE } from '../../../scripts/page/say.js';
import { findActivity, HostElement, titleOf } from '../hosted-room.js';
import { andMore, downloadLink } from '../parts.js';
import { say, sayMoment, sayScoreInFull } from '../say.js';

/** The download has the rest. */
const MOST_RACERS = 200;

/** Every race that the room has run, the latest first, each with its places. */
@customElement('race-list')
export class RaceList extends HostElement {
  @state() private cursor?: string;

  private readonly page = new Task(this, {
    args: () => [this.cursor, this.hosted.revision, this.hosted.race?.phase] as const,
    task: ([cursor]) => this.hosted.routes.races(cursor),
  });

  private turnTo(cursor?: string): void {
    this.cursor = cursor;
    this.focus();
  }

  private readonly race = ({ activity: id, startsAt, racers }: PastRace, index: number): TemplateResult => {
    const activity = findActivity(this.hosted, id);
    const result = ({ isHeld, isUnfinished, state, score, place }: Racer): string => {
      if (isHeld) return say('held');
      const counts = state === 'finished' && (place || !isUnfinished);
      return counts && score !== null ? sayScoreInFull(activity.board, score) : say('noResult');
    };
    const row = (racer: Racer): unknown =>
      html`<tr>
        <td>${racer.place?.toLocaleString(LANGUAGE) ?? nothing}</td>
        <th scope="row"><bdi>${racer.name}</bdi></th>
        <td>${result(racer)}</td>
      </tr>`;
    return html`<details ?open=${!index}>
      <summary>
        <bdi>${titleOf(activity)}</bdi>
        <span class="hint">${sayMoment(startsAt)} · ${say('players', { count: racers.length })}</span>
      </summary>
      <table>
        <thead>
          <tr>
            ${(['placeColumn', 'name', 'resultColumn'] as const).map((key) => html`<th scope="col">${say(key)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${racers.slice(0, MOST_RACERS).map(row)}
        </tbody>
      </table>
      ${andMore(racers.length - MOST_RACERS)}
    </details>`;
  };

  private readonly list = ({ races, next }: PastRaces): TemplateResult => {
    if (!races.length && !this.cursor) return emptyState(say('noRaces'));
    return html`${repeat(races, ({ number }) => number, this.race)}
      <div class="row">
        <button ?hidden=${!this.cursor} @click=${() => this.turnTo()}>${say('latestRaces')}</button>
        <button ?hidden=${!next} @click=${() => this.turnTo(next ?? undefined)}>
          ${say('earlierRaces')}
        </button>
        ${downloadLink(this.hosted.routes.csvAddress('races'), say('racesCsv'))}
      </div>`;
  };

  protected override render(): unknown {
    return whenLoaded(this.page, this.list, { keepLast: true });
  }
}
