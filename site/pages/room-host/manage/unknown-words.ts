import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { UnknownWord, UnknownWords } from '../../../../components/protocol/activities.js';
import type { HostedMembers } from '../../../../components/protocol/rooms.js';
import { whenLoaded } from '../../../scripts/page/loading.js';
import { entryFaces } from '../../../scripts/rooms/parts.js';
import { HostElement } from '../hosted-room.js';
import { activityPicker, andMore, byName, downloadLink } from '../parts.js';
import { say, sayList } from '../say.js';

const MOST_SHOWN = 50;

/** The words of the chosen activity's deck that the room, or one member, does not yet know. */
@customElement('unknown-words')
export class UnknownWordList extends HostElement {
  /** A member's id, or 0 for everyone. */
  @state() private member = 0;

  private readonly words = new Task(this, {
    args: () => [this.hosted.activity.id, this.hosted.revision] as const,
    task: ([activity]) => Promise.all([this.hosted.routes.words(activity), this.hosted.routes.members()]),
  });

  private memberPicker(names: ReadonlyMap<number, string>): TemplateResult {
    const option = ([id, name]: readonly [number, string]): unknown =>
      html`<option value=${id} .selected=${live(id === this.member)}>${name}</option>`;
    return html`<select
      aria-label=${say('whoseWords')}
      @change=${({ target }: Event) => (this.member = Number((target as HTMLSelectElement).value))}
    >
      ${option([0, say('everyone')])} ${[...names].map(option)}
    </select>`;
  }

  private readonly list = ([{ answered, words }, { members }]: readonly [
    UnknownWords,
    HostedMembers,
  ]): unknown => {
    if (!answered) return html`<p>${say('noAnswers')}</p>`;
    const { routes, activity } = this.hosted;
    const names = new Map(byName(members).map(({ id, name }) => [id, name]));
    const unknown = names.has(this.member)
      ? words.filter((word) => word.members.includes(this.member))
      : words;
    const namesOf = (ids: ReadonlySet<number>): string[] =>
      [...names].flatMap(([id, name]) => (ids.has(id) ? name : []));
    const row = ({ word, asked, members: ids }: UnknownWord): unknown =>
      html`<li>
        ${entryFaces(word)}
        <pairs-progress aria-hidden="true" .value=${ids.length / asked}></pairs-progress>
        <p class="hint">
          ${say('unknownTo', { count: ids.length, asked, names: sayList(namesOf(new Set(ids))) })}
        </p>
      </li>`;
    return html`${this.memberPicker(names)}
    ${
      unknown.length
        ? html`<ol class="stack">
            ${unknown.slice(0, MOST_SHOWN).map(row)}
          </ol>`
        : html`<p>${say('allKnown')}</p>`
    }
    ${andMore(unknown.length - MOST_SHOWN)}
    ${words.length ? html`<div>${downloadLink(routes.csvAddress('words', activity.id), say('wordsCsv'))}</div>` : nothing}`;
  };

  protected override render(): TemplateResult {
    return html`<h3>${say('unknownWords')}</h3>
      <p class="hint">${say('unknownWordsHint')}</p>
      ${activityPicker(this.hosted)} ${whenLoaded(this.words, this.list, { keepLast: true })}`;
  }
}
