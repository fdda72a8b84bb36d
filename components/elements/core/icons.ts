import { html, type TemplateResult } from 'lit';

// Strokes on a canvas of 24 by 24.
export const PAUSE = 'M8 5v14M16 5v14';
export const PLAY = 'M7 4l13 8-13 8z';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const HELP = 'M7.5 8a4.5 4.5 0 1 1 7 3.7c-1.6 1-2.5 1.8-2.5 3.3M12 20v.1';
export const SOUND_ON = 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4.5 6 0 12';
export const SOUND_OFF = 'M3 9v6h4l5 4V5L7 9zM16.5 9.5l5 5m0-5l-5 5';
export const SHUFFLE = 'M3 7h3l9 10h6M3 17h3l9-10h6M18 4l3 3-3 3M18 14l3 3-3 3';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
