import { html, nothing } from 'lit';
import { logo, resultScreen } from '../../kit/index.js';
import { boardSheet, type CrashLeaders } from './board.js';
import { arrowsOf } from './casing.js';
import { mistake, pointsAt } from './commentary.js';
import { type CrashScene, type ThemeKind, themesOf } from './game.js';
import { trackArt } from './track-art.js';

const PROMPTS = { idle: 'startPrompt', paused: 'resumePrompt', over: 'restartPrompt' } as const;

/** The line under the track. */
function groundLine({ status, unranked, isReplay, say }: CrashScene, showsBoard: boolean): unknown {
  if (isReplay || status === 'starting') return nothing;
  if (showsBoard) return say('backPrompt');
  return status === 'playing' || status === 'level-clear'
    ? html`<span class="unranked">${unranked}</span>`
    : say(PROMPTS[status]);
}

/** The words over the track. */
function message(scene: CrashScene): unknown {
  const { state, status, say } = scene;
  if (state?.hasCrashed)
    return resultScreen(scene, {
      summary: html`<h3>${say('over')}</h3>
        <p>${say(mistake(state))}</p>`,
    });
  if (status === 'starting' || status === 'paused') return html`<h3>${say(state ? 'paused' : 'ready')}</h3>`;
  return state ? nothing : html`<p>${say('instructions')}<br />${say('keys')}</p>`;
}

function track(scene: CrashScene): unknown {
  const { time, status, settings, say, number } = scene;
  const theme = (kind: ThemeKind): string => (themesOf(kind, scene).length ? say(settings[kind]) : '');
  return html`<div class="heading">
      <h2 part="title">${logo(scene)}</h2>
      <p class="points">
        <span class="unseen">${say('points')}</span> <span part="points">${number(pointsAt(time))}</span>
      </p>
    </div>
    <p class="themes"><span>${theme('playerTheme')}</span> <span>${theme('deviceTheme')}</span></p>
    <div class="sheet">${message(scene)}</div>
    ${status === 'starting' || status === 'paused' ? nothing : trackArt(scene)}`;
}

/** What holds the focus: a toolbar, so that screen readers pass the letters on. Orca does not for an application. */
function keyCatcher(scene: CrashScene): unknown {
  const { say } = scene;
  const byEar = say(arrowsOf(scene).length ? 'byEar' : 'byEarPlain');
  return html`<div
      class="keys"
      role="toolbar"
      tabindex="0"
      aria-label=${say('title')}
      aria-describedby="help"
      data-focus
    ></div>
    <p id="help" hidden>${say('instructions')} ${say('keys')} ${byEar}</p>`;
}

/** `leaders` are given while the top five are showing. */
export function screen(scene: CrashScene, leaders?: CrashLeaders): unknown {
  return html`${scene.isReplay ? nothing : keyCatcher(scene)}
    ${leaders ? html`<div class="sheet">${boardSheet(leaders, scene)}</div>` : track(scene)}
    <p class="ground">${groundLine(scene, Boolean(leaders))}</p>`;
}
