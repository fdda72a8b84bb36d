import { html, nothing } from 'lit';
import { formatTime } from '../../rules/boards.js';
import { outcomeOf } from '../../rules/game.js';
import type { BasicScene } from '../game.js';

export interface Result {
  readonly art?: unknown;
  readonly heading?: string;
  readonly summary: unknown;
  /** Whatever else there is to show, such as a table. */
  readonly details?: unknown;
  readonly isBest?: boolean;
  /** What to call a best that is not the whole game's. */
  readonly bestNote?: string;
  readonly buttons?: unknown;
  /** What screen readers call it as it takes the focus. The verdict has been announced, so this does not repeat it. */
  readonly name?: string;
}

/** How a game ended, and what comes next: the page's own actions, and then the game's. A replay has neither. */
export function resultScreen({ isReplay, say }: BasicScene, result: Result): unknown {
  const { art, heading, summary, details, isBest, bestNote, buttons, name } = result;
  const closing = html`<div class="closing">
    <slot name="actions"></slot>
    ${buttons ? html`<div class="actions">${buttons}</div>` : nothing}
  </div>`;
  return html`<div
      class="verdict"
      role=${name ? 'group' : nothing}
      aria-label=${name ?? nothing}
      tabindex="-1"
      data-focus
    >
      <slot name="result-art">${art}</slot>
      <div>
        ${heading ? html`<h2>${heading}</h2>` : nothing}${summary}${isBest ? html`<p class="best" part="record">${bestNote ?? say('newBest')}</p>` : nothing}
      </div>
    </div>
    ${details}${isReplay ? nothing : closing}`;
}

/** A finished game's headline figure, in words. */
export function finalScore({ rules, say, language }: BasicScene, state: unknown): string {
  const { score, unit } = outcomeOf(rules, state);
  return unit === 'milliseconds'
    ? say('finalTime', { time: formatTime(score, true, language) })
    : say('finalScore', { points: score });
}

/** A line on how the game is being played: by default, that it is unranked and why. */
export function modeNote({ unranked }: BasicScene, text = unranked): unknown {
  return text ? html`<p class="mode" part="mode">${text}</p>` : nothing;
}
