// What stands beside the chameleon when no round is under way.
import { html, nothing } from 'lit';
import { type Action, actions, button, LEADING, logo, resultScreen } from '../../kit/index.js';
import { type ChameleonState, levelsCleared } from '../../rules/chameleon/rules.js';
import { describeMistake } from './commentary.js';
import type { ChameleonScene } from './game.js';
import type { Progress } from './progress.js';
import { describeRanking, type SavedGame } from './saved-game.js';
import { strictMode } from './settings.js';

export function welcome(scene: ChameleonScene, start: Action, instruct: Action): unknown {
  const { say, settings, choose } = scene;
  return html`<h2 class="title" part="title">${logo(scene)}</h2>
    <p>${say('tagline')}</p>
    ${actions(button(say('start'), start, LEADING), button(say('showMe'), instruct))}
    ${strictMode(scene, settings.strict, (strict) => choose({ strict }))}`;
}

export function offer(scene: ChameleonScene, saved: SavedGame, progress: Progress): unknown {
  const { say } = scene;
  const canSettle = saved.ranking === 'savedShown' && saved.level > 1;
  return html`<h2>${say('welcomeBack')}</h2>
    <p>${say('savedAt', { level: saved.level })} <strong>${describeRanking(saved, scene)}</strong></p>
    ${actions(
      button(say('continue'), () => progress.playSaved('continue'), LEADING),
      button(say('anew'), progress.beginAnew),
      canSettle ? button(say('settle'), () => progress.playSaved('end')) : nothing,
    )}`;
}

export function paused({ say }: ChameleonScene, { resume, restart }: Progress): unknown {
  return html`<h2>${say('paused')}</h2>
    ${actions(button(say('resume'), resume, LEADING), button(say('restart'), restart))}`;
}

export function result(
  state: ChameleonState,
  scene: ChameleonScene,
  highest: { level: number; isNew: boolean },
  restart: Action,
): unknown {
  const { say } = scene;
  const cleared = say('result', { levels: levelsCleared(state) });
  // The mail has no recipient: the player addresses it in their own mail program.
  const [subject, body] = [
    say('emailSubject'),
    `${cleared}\r\n${say('highest', { level: highest.level })}`,
  ].map(encodeURIComponent);
  return resultScreen(scene, {
    name: say('outcome'),
    heading: say('over'),
    summary: html`<p>
      <strong class="score">${cleared}</strong>
      ${highest.isNew ? html`<span part="record">${say('newHighest')}</span>` : nothing}
      ${describeMistake(state, scene)}
    </p>`,
    buttons: [
      button(say('restart'), restart),
      button(say('email'), `mailto:?subject=${subject}&body=${body}`),
    ],
  });
}
