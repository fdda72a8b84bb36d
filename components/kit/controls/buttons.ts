import { html, nothing } from 'lit';
import { HELP, icon, PAUSE, SOUND_OFF, SOUND_ON } from '../../elements/core/icons.js';
import type { BasicScene } from '../game.js';

export type Action = () => unknown;

export interface ButtonOptions {
  /** It is the screen's main action. */
  readonly primary?: boolean;
  /** It takes the focus when its screen or dialog appears. */
  readonly leads?: boolean;
  /** The name of one that shows only an icon. */
  readonly label?: string;
  readonly className?: string;
  readonly disabled?: boolean;
}

/** The main action of a screen, which also takes the focus. */
export const LEADING: ButtonOptions = { primary: true, leads: true };

/** A button, or given an address in place of an action, a link that looks like one. */
export function button(content: unknown, action: Action | string, options: ButtonOptions = {}): unknown {
  const { primary, leads, label, className, disabled } = options;
  const isLink = typeof action === 'string';
  return html`<pairs-button
    exportparts=${primary ? 'button, button: primary' : 'button'}
    class=${className ?? nothing}
    variant=${primary ? 'primary' : 'secondary'}
    label=${label ?? nothing}
    href=${isLink ? action : nothing}
    ?disabled=${disabled}
    ?data-focus=${leads}
    @click=${() => isLink || action()}
    >${content}</pairs-button
  >`;
}

export const iconButton = (label: string, path: string, action: Action, className?: string): unknown =>
  button(icon(path), action, { label, className });

export function pauseButton({ status, say, pause }: BasicScene): unknown {
  return status === 'playing' ? iconButton(say('pause'), PAUSE, pause) : nothing;
}

export function helpButton({ say }: BasicScene, show: Action): unknown {
  return iconButton(say('help'), HELP, show);
}

export function muteButton({ isMuted, say, toggleSound }: BasicScene): unknown {
  if (isMuted === undefined) return nothing;
  return iconButton(say(isMuted ? 'unmute' : 'mute'), isMuted ? SOUND_OFF : SOUND_ON, toggleSound);
}

/** A row of buttons. */
export const actions = (...buttons: unknown[]): unknown => html`<div class="actions">${buttons}</div>`;
