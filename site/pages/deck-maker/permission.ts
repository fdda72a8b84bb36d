import { arcade } from '#arcade';
import { html } from 'lit';
import type { MakerPermission } from '../../../components/protocol/decks.js';
import { say } from './say.js';

const REGISTRATION = '/registration.php?next=/decks/&needs=password';

const link = (route: string, text: string): unknown => html`<a href=${arcade.url(route)}>${text}</a>`;

/** What stands in the way of storing a deck or making a room, with links to whatever would remove it. */
export function whyNotPermitted(
  aim: 'store' | 'room',
  permission: Exclude<MakerPermission, 'allowed'>,
): unknown {
  switch (permission) {
    case 'not-registered':
      return [
        link(REGISTRATION, say(`${aim}NeedsAccount`)),
        aim === 'store' ? link('/login/?next=/decks/', say('logIn')) : '',
      ];
    case 'password-needed':
      return link(REGISTRATION, say(`${aim}NeedsPassword`));
    case 'not-allowed':
      return say(`${aim}NotAllowed`);
    case 'banned':
      return say('banned');
  }
}
