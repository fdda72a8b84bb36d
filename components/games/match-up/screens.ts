import { html, nothing } from 'lit';
import { actions, button } from '../../kit/index.js';
import { DIFFICULTIES, type Difficulty, FACES } from '../../rules/match-up/rules.js';
import { CARD_BACKS } from './art/card-backs.js';
import { type Creature, CREATURES } from './art/creatures.js';
import { pixelArt } from './art/pixel-art.js';
import type { MatchUpScene } from './game.js';

const MASCOTS: readonly Creature[] = ['frog', 'octopus', 'fox', 'ghost', 'crab'];
const HELP_PHRASES = ['helpPairs', 'helpTimer', 'helpSpeed', 'helpKeys'] as const;

const parade = (creatures: readonly Creature[]): unknown =>
  html`<div class="parade">${creatures.map((creature) => pixelArt(CREATURES[creature]))}</div>`;

export const mascot = (creature: Creature): unknown =>
  html`<span class="mascot">${pixelArt(CREATURES[creature])}</span>`;

const cardBack = (difficulty: Difficulty): unknown =>
  html`<span class="mascot back ${difficulty}">${pixelArt(CARD_BACKS[difficulty])}</span>`;

export function titleScreen({ say }: MatchUpScene, menu: unknown): unknown {
  return html`<div class="screen home" part="screen">
    <div class="marquee">
      <h2 class="title">${say('title')}</h2>
      <p>${say('tagline')}</p>
      ${parade(MASCOTS)}
    </div>
    <div class="menu">${menu}</div>
  </div>`;
}

/** A message in place of the grid, under some creatures. */
export function messageScreen(
  heading: string,
  creatures: readonly Creature[],
  ...buttons: unknown[]
): unknown {
  return html`<div class="screen" part="screen">
    ${parade(creatures)}
    <h2>${heading}</h2>
    ${buttons.length ? actions(buttons) : nothing}
  </div>`;
}

export function difficultyChoice(
  { say }: MatchUpScene,
  current: Difficulty,
  choose: (chosen: Difficulty) => void,
): unknown {
  const choice = (difficulty: Difficulty): unknown => {
    const rows = Math.floor(Math.sqrt(2 * FACES[difficulty].length));
    const columns = (2 * FACES[difficulty].length) / rows;
    const label = html`${cardBack(difficulty)} <span class="label">${say(difficulty)}</span>
      <bdi dir="ltr">${say('gridSize', { columns, rows })}</bdi>`;
    return button(label, () => choose(difficulty), { leads: difficulty === current });
  };
  return html`<div class="choices">${DIFFICULTIES.map(choice)}</div>`;
}

export function help({ say }: MatchUpScene): unknown {
  return html`<div class="example">${mascot('toadstool')}${cardBack('easy')}${mascot('toadstool')}</div>
    <ul>
      ${HELP_PHRASES.map((phrase) => html`<li>${say(phrase)}</li>`)}
    </ul>`;
}
