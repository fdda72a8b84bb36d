import { html, nothing } from 'lit';

/** A screen that only says something, with whatever can be done about it. */
export const message = (text: string, ...actions: unknown[]): unknown =>
  html`<div class="sheet" part="sheet">
    <pairs-icon name="podium"></pairs-icon>
    <p class="message" tabindex="-1" data-focus>${text}</p>
    ${actions.length ? actions : nothing}
  </div>`;

export const wait = (text: string): unknown =>
  html`<div class="sheet" part="sheet">
    <p class="message" tabindex="-1" data-focus>${text}</p>
    <pairs-progress label=${text}></pairs-progress>
  </div>`;
