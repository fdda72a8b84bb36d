import { html, nothing } from 'lit';
import { HELP, icon, PAUSE } from '../../elements/core/icons.js';
import type { SimonSay } from './phrases.js';

const BARS = 'M4 6h16M4 12h16M4 18h16';

/** The items in order, by phrase. */
const ICONS = {
  restart: 'M4 4v6h6M4.5 10A8 8 0 1 1 5 16',
  pause: PAUSE,
  settings: 'M3 7h18M3 17h18M9 4v6M15 14v6',
  scores: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
  help: HELP,
  feedback: 'M4 5h16v11h-9l-5 4v-4H4z',
};

type Item = keyof typeof ICONS;

export function menuButton(open: () => void, say: SimonSay): unknown {
  return html`<pairs-button class="menu-button" exportparts="button" label=${say('menu')} @click=${open}
    >${icon(BARS)}</pairs-button
  >`;
}

/** An item with no action is left out. */
export function menu(actions: Readonly<Record<Item, (() => void) | false>>, say: SimonSay): unknown {
  const item = (name: Item): unknown =>
    actions[name]
      ? html`<pairs-button exportparts="button" @click=${actions[name]}
          >${icon(ICONS[name])} ${say(name)}</pairs-button
        >`
      : nothing;
  return html`<div class="menu">${(Object.keys(ICONS) as Item[]).map(item)}</div>`;
}
