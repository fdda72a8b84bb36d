import { arcade } from '#arcade';
import { html, type TemplateResult } from 'lit';
import { say } from './say.js';

/** It also gives a password to a player who has none, and comes back here. */
export const REGISTRATION = arcade.url('/registration.php?next=/rooms/&needs=password');

export const logInHint = (): TemplateResult =>
  html`<p class="hint">
    ${say('playedBefore')} <a href=${arcade.url('/login/?next=/rooms/')}>${say('logIn')}</a>
  </p>`;
