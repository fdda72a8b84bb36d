import { html } from 'lit';
import type { RecallState } from '../../rules/recall/rules.js';

export type Mood = 'calm' | 'glad' | 'sorry';

export const TICK = 'M5 13l5 5L20 6';
export const CROSS = 'M6 6l12 12M18 6L6 18';

const FACES: Readonly<Record<Mood, string>> = {
  calm: 'M39 47v4m22-4v4M44 61q6 4 12 0',
  glad: 'M33 50q5-8 11 0m12 0q6-8 11 0M41 58q9 12 18 0z',
  sorry: 'M39 49v3m22-3v3M34 43l8-3m24 3l-8-3M45 64q5-4 10 0',
};

export const lantern = (mood: Mood): unknown =>
  html`<svg class="lantern ${mood}" viewBox="0 0 100 110" aria-hidden="true">
    <circle class="halo" cx="50" cy="52" r="50" />
    <path class="tassel" d="M50 90v15m-8-15l-2 11m18-11l2 11M42 14q8-14 16 0" />
    <path class="cap" d="M36 14h28v76H36z" />
    <ellipse class="shade" cx="50" cy="52" rx="39" ry="32" />
    <ellipse class="flame" cx="50" cy="52" rx="26" ry="30" />
    <path class="features" d=${FACES[mood]} />
  </svg>`;

function lightOf(entry: number, { options, done, missed, question, verdict, steps }: RecallState): string {
  if (missed.includes(entry)) return 'missed';
  if (done.includes(entry)) return 'lit';
  // In a lesson it warms up once only its typing is left.
  const toCome = [...(verdict ? [] : [question]), ...steps].filter((step) => step.entry === entry);
  return options.ask === 'learn' && toCome.every(({ way }) => way === 'type') ? 'warm' : 'dark';
}

/** A small lantern for each entry: lit if it was right at first asking, and half dark if it was missed. */
export function lanterns(state: RecallState): unknown {
  const { entries, question, isOver } = state;
  const bead = (entry: number): unknown =>
    html`<i class=${lightOf(entry, state)} ?data-current=${!isOver && entry === question.entry}></i>`;
  return html`<div class="lanterns" part="lanterns" aria-hidden="true">${entries.map(bead)}</div>`;
}
