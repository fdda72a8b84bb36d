// What several parts of the screen draw.
import { arcade } from '#arcade';
import { html, nothing } from 'lit';
import type { Profile } from '../../../components/rules/profile.js';
import { say } from './say.js';

export const avatar = (member: Profile): unknown =>
  html`<img class="avatar" src=${arcade.avatarUrl(member.avatar)} alt="" loading="lazy" />`;

export const andMore = (count: number): unknown =>
  count > 0 ? html`<p class="more">${say('andMore', { count })}</p>` : nothing;
