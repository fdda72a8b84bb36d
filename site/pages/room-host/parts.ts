// What several parts of the screen draw.
import { arcade } from '#arcade';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Profile } from '../../../components/rules/profile.js';
import { LANGUAGE } from '../../scripts/page/say.js';
import { IS_THIS_COMPUTER } from '../../scripts/share/addresses.js';
import { gameTitleOf, type HostedRoom } from './hosted-room.js';
import { say } from './say.js';

const names = new Intl.Collator(LANGUAGE, { numeric: true });

export const byName = <Named extends { readonly name: string }>(all: readonly Named[]): Named[] =>
  [...all].sort((one, other) => names.compare(one.name, other.name));

export const avatar = (member: Profile): unknown =>
  html`<img class="avatar" src=${arcade.avatarUrl(member.avatar)} alt="" loading="lazy" />`;

export const andMore = (count: number): unknown =>
  count > 0 ? html`<p class="more">${say('andMore', { count })}</p>` : nothing;

/** Goes beside whatever hands out an address that nobody else could reach. */
export const loopbackWarning = ({ lanOrigin }: HostedRoom): unknown =>
  IS_THIS_COMPUTER && !lanOrigin
    ? html`<p class="hint">${say('onlyHere')} <code dir="ltr" translate="no">npm start -- --lan</code></p>`
    : nothing;

export const downloadLink = (address: string, text: string): unknown =>
  html`<a class="button" href=${address} download><pairs-icon name="download"></pairs-icon>${text}</a>`;

/** Every one of these makes the same choice, which the display and the tabs follow. A room of one activity has none. */
export function activityPicker(
  { activities, activity, choose }: HostedRoom,
  label = say('activity'),
): unknown {
  if (activities.length < 2) return nothing;
  return html`<select
    aria-label=${label}
    @change=${({ target }: Event) => choose(Number((target as HTMLSelectElement).value))}
  >
    ${activities.map(
      (each) =>
        html`<option value=${each.id} .selected=${live(each.id === activity.id)}>
          ${[each.title, gameTitleOf(each)].filter(Boolean).join(' · ')}
        </option>`,
    )}
  </select>`;
}
