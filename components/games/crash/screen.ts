import { html, nothing } from 'lit';
import type { GameState } from '../../kit/game-element.js';
import type { CrashState } from '../../rules/crash/rules.js';
import { boardSheet } from './board.js';
import { mistake, pointsAt } from './commentary.js';
import type { CrashLeaders } from './records.js';
import { scene } from './scene.js';
import type { CrashSettings } from './settings.js';
import type { CrashPhrase, CrashSay } from './phrases.js';

interface Screen {
  readonly game?: CrashState;
  readonly time: number;
  readonly state: GameState;
  readonly starting: boolean;
  /** Empty for a ranked game. */
  readonly unrankedNote: string;
  readonly replaying: boolean;
  readonly settings: CrashSettings;
  /** Given while the top five are showing. */
  readonly leaders?: CrashLeaders;
  readonly say: CrashSay;
}

const PROMPTS: Partial<Record<GameState, CrashPhrase>> = {
  idle: 'startPrompt',
  paused: 'resumePrompt',
  over: 'restartPrompt',
};

/** The line under the track. */
function groundLine({ state, starting, unrankedNote, replaying, leaders, say }: Screen): unknown {
  if (replaying || starting) return nothing;
  const prompt = leaders ? 'backPrompt' : PROMPTS[state];
  return prompt ? say(prompt) : html`<span class="unranked">${unrankedNote}</span>`;
}

/** The words over the track. */
function message({ game, state, starting, replaying, say }: Screen): unknown {
  if (game?.hasCrashed) {
    return html`<h3>${say('over')}</h3>
      <p>${say(mistake(game))}</p>
      ${replaying ? nothing : html`<slot name="actions" data-result></slot>`}`;
  }
  if (starting || state === 'paused') return html`<h3>${say(starting ? 'ready' : 'paused')}</h3>`;
  return game || replaying ? nothing : html`<p>${say('instructions')}<br />${say('keys')}</p>`;
}

function track(shown: Screen): unknown {
  const { game, time, state, starting, settings, say } = shown;
  return html`<div class="heading">
      <h2>${say('title')}</h2>
      <p class="points">
        <span class="unseen">${say('points')}</span> <span part="points">${pointsAt(time)}</span>
      </p>
    </div>
    <p class="themes"><span>${say(settings.playerTheme)}</span> <span>${say(settings.deviceTheme)}</span></p>
    <div class="sheet">${message(shown)}</div>
    ${starting || state === 'paused' ? nothing : scene(game, time, settings)}`;
}

/** What holds the focus: a toolbar, so that screen readers pass the letters on. Orca does not for an application. */
function keyCatcher(say: CrashSay): unknown {
  return html`<div
      class="keys"
      role="toolbar"
      tabindex="0"
      aria-label=${say('title')}
      aria-describedby="help"
      data-focus
    ></div>
    <p id="help" hidden>${say('instructions')} ${say('keys')} ${say('byEar')}</p>`;
}

export function screen(shown: Screen): unknown {
  const { replaying, leaders, say } = shown;
  return html`${replaying ? nothing : keyCatcher(say)}
    ${leaders ? html`<div class="sheet">${boardSheet(leaders, say)}</div>` : track(shown)}
    <p class="ground">${groundLine(shown)}</p>`;
}
