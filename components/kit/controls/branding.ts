import { html } from 'lit';
import type { BasicScene } from '../game.js';

/** The game's name under any brand's logo, for inside its heading. The page's `logo` slot takes the place of both. */
export const logo = ({ say }: BasicScene): unknown =>
  html`<slot name="logo"><span class="brand-logo" aria-hidden="true"></span>${say('title')}</slot>`;

/** The picture of a title screen. The page's `title-art` slot takes its place. */
export const titleArt = (own?: unknown): unknown => html`<slot name="title-art">${own}</slot>`;
