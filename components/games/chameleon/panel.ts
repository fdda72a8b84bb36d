import { html, nothing } from 'lit';
import type { GameState } from '../../kit/game-element.js';
import { HELP, PAUSE } from '../../elements/core/icons.js';
import { type ChameleonState, levelOf, levelsCleared } from '../../rules/chameleon/rules.js';
import { chameleon, type Mood } from './art.js';
import type { Voice } from './commentary.js';
import { type Action, button, tool } from './controls.js';
import { instructions } from './instructions.js';
import { roundDesk, roundScene, scene } from './round.js';
import type { SavedGame } from './saved-game.js';
import { closing, offer, paused, result, welcome } from './screens.js';
import { type ChameleonSettings, settingsForm, strictMode } from './settings.js';
import type { ChameleonPhrase } from './phrases.js';

export type Dialog = { readonly name: 'settings' } | { readonly name: 'instructions'; readonly step: number };

/** All that the panel is drawn from. */
export interface View extends Voice {
  readonly game?: ChameleonState;
  readonly time: number;
  readonly state: GameState;
  readonly starting: boolean;
  readonly replaying: boolean;
  /** Empty for a ranked game. */
  readonly unrankedNote: string;
  readonly settings: ChameleonSettings;
  readonly highest: number;
  readonly isHighest: boolean;
  readonly offered?: SavedGame;
  readonly notice?: ChameleonPhrase;
  readonly dialog?: Dialog;
  readonly wording?: object | null;
}

/** All that the player can ask for. */
export interface Commands extends Readonly<
  Record<'restart' | 'anew' | 'carryOn' | 'settle' | 'pause' | 'resume' | 'end' | 'leave', Action>
> {
  start(isGuided: boolean): void;
  press(pad: number): void;
  change(changes: Partial<ChameleonSettings>): void;
  /** Opens a dialog, or closes it. */
  show(dialog?: Dialog): void;
}

const SLIDERS = 'M3 7h18M3 17h18M9 3v8M15 13v8';
const GREEN = 3;
const FIRST_STEP: Dialog = { name: 'instructions', step: 0 };

/** The chameleon, and what stands beside him. */
function screen(view: View, on: Commands): [scene: unknown, desk: unknown] {
  const { game, time, say, offered, notice, replaying } = view;
  if (game && view.state === 'playing') {
    return [roundScene(game, time, view), roundDesk(game, time, view, replaying ? undefined : on.press)];
  }
  const pose = (mood: Mood, pad?: number): unknown =>
    scene(chameleon(mood, view.theme, pad), notice && say(notice));
  if (game?.ending) {
    const { steps, repeated } = game.sequence;
    return [
      game.ending === 'mistake' ? pose('sorry', steps[repeated]) : pose('calm', GREEN),
      html`${result(game, view, view.isHighest && !replaying)}
      ${replaying ? nothing : closing(say, levelsCleared(game), view.highest, on.restart)}`,
    ];
  }
  if (game) return [pose('asleep'), paused(say, on)];
  if (view.starting || replaying) return [pose('asleep'), html`<h2>${say('starting')}</h2>`];
  if (offered) return [pose('curious', GREEN), offer(say, offered, on)];
  const choices = { start: () => on.start(false), instruct: () => on.show(FIRST_STEP) };
  return [pose('curious', GREEN), welcome(say, strictMode(say, view.settings.strict, on.change), choices)];
}

function bar({ game, say, state, highest, replaying }: View, on: Commands): unknown {
  const level = game ? html`<h2>${say('level', { level: levelOf(game) })}</h2>` : nothing;
  if (replaying) return html`<div class="bar">${level}</div>`;
  return html`<div class="bar">
    <div class="standing">
      ${level}
      <p>${say('highest', { level: highest })}</p>
    </div>
    ${state === 'playing' ? tool(say('pause'), PAUSE, on.pause) : nothing}
    ${tool(say('instructions'), HELP, () => on.show(FIRST_STEP))}
    ${tool(say('settings'), SLIDERS, () => on.show({ name: 'settings' }))}
  </div>`;
}

function exits({ say, unrankedNote }: View, on: Commands): unknown {
  return html`<div class="actions exits">
    <p class="mode" part="mode">${unrankedNote || say('ranked')}</p>
    <div class="actions">${button(say('end'), on.end)} ${button(say('leave'), on.leave)}</div>
  </div>`;
}

function openDialog(dialog: Dialog, view: View, on: Commands, underWay?: ChameleonState): unknown {
  const { say, settings } = view;
  const exit = underWay
    ? { text: say('resume'), action: on.resume }
    : { text: say('start'), action: () => on.start(true) };
  // A continued game keeps the mode that it was saved in, whatever the setting is by now.
  const { strict } = underWay ?? settings;
  return html`<pairs-dialog
    open
    exportparts="dialog"
    heading=${say(dialog.name)}
    .wording=${view.wording}
    @pairs-close=${() => on.show()}
  >
    ${
      dialog.name === 'settings'
        ? settingsForm(say, { ...settings, strict }, on.change)
        : instructions(dialog.step, view, (step) => on.show({ ...dialog, step }), exit)
    }
  </pairs-dialog>`;
}

export function panel(view: View, on: Commands): unknown {
  const { game, dialog, replaying } = view;
  const underWay = replaying || game?.ending ? undefined : game;
  const [picture, desk] = screen(view, on);
  return html`<div class="panel ${view.theme} ${view.state}" part="panel">
    ${bar(view, on)} ${picture}
    <div class="desk" ?data-result=${Boolean(game?.ending)}>${desk}</div>
    ${underWay ? exits(view, on) : nothing}
    ${dialog && !replaying ? openDialog(dialog, view, on, underWay) : nothing}
  </div>`;
}
