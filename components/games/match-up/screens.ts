import { html, nothing } from 'lit';
import { actions, button, logo, type PhraseOf, titleArt } from '../../kit/index.js';
import { DIFFICULTIES, type Difficulty, FACES } from '../../rules/match-up/rules.js';
import { CARD_BACKS } from './art/card-backs.js';
import { type Creature, CREATURES } from './art/creatures.js';
import { pixelArt } from './art/pixel-art.js';
import type { MATCH_UP, MatchUpScene } from './game.js';

const MASCOTS: readonly Creature[] = ['frog', 'octopus', 'fox', 'ghost', 'crab'];
const HELP_PHRASES = ['helpPairs', 'helpTimer', 'helpSpeed', 'helpKeys'] as const;

const parade = (creatures: readonly Creature[]): unknown =>
  html`<div class="parade">${creatures.map((creature) => pixelArt(CREATURES[creature]))}</div>`;

export const mascot = ({ artwork }: MatchUpScene, creature: Creature): unknown =>
  html`<span class="mascot">${artwork('mascot') ?? pixelArt(CREATURES[creature])}</span>`;

const cardBack = ({ artwork }: MatchUpScene, difficulty: Difficulty): unknown =>
  html`<span class="mascot back ${difficulty}"
    >${artwork('card-back') ?? pixelArt(CARD_BACKS[difficulty])}</span
  >`;

export function titleScreen(scene: MatchUpScene, menu: unknown): unknown {
  return html`<div class="screen home" part="screen">
    <div class="marquee">
      <h2 class="title" part="title">${logo(scene)}</h2>
      <p>${scene.say('tagline')}</p>
      ${titleArt(parade(MASCOTS))}
    </div>
    <div class="menu">${menu}</div>
  </div>`;
}

/** A message in place of the grid, under some creatures. */
export function messageScreen(
  { say, artwork }: MatchUpScene,
  heading: PhraseOf<typeof MATCH_UP>,
  creatures: readonly Creature[],
  ...buttons: unknown[]
): unknown {
  return html`<div class="screen" part="screen">
    ${artwork('mascot') ?? parade(creatures)}
    <h2>${say(heading)}</h2>
    ${buttons.length ? actions(buttons) : nothing}
  </div>`;
}

/** `cardsAt` gives how many cards a deck has at a difficulty, if there is a deck. */
export function difficultyChoice(
  scene: MatchUpScene,
  current: Difficulty,
  choose: (chosen: Difficulty) => void,
  cardsAt: (difficulty: Difficulty) => number | undefined,
): unknown {
  const { say } = scene;
  const choice = (difficulty: Difficulty): unknown => {
    const rows = Math.floor(Math.sqrt(2 * FACES[difficulty].length));
    const columns = (2 * FACES[difficulty].length) / rows;
    const cards = cardsAt(difficulty);
    const size = cards
      ? html`<bdi>${say('cardCount', { cards })}</bdi>`
      : html`<bdi dir="ltr">${say('gridSize', { columns, rows })}</bdi>`;
    const label = html`${cardBack(scene, difficulty)} <span class="label">${say(difficulty)}</span> ${size}`;
    return button(label, () => choose(difficulty), { leads: difficulty === current });
  };
  return html`<div class="choices">${DIFFICULTIES.map(choice)}</div>`;
}

export function help(scene: MatchUpScene, more: readonly string[] = []): unknown {
  const face = mascot(scene, 'toadstool');
  return html`<div class="example">${face}${cardBack(scene, 'easy')}${face}</div>
    <ul>
      ${[...HELP_PHRASES.map((phrase) => scene.say(phrase)), ...more].map((point) => html`<li>${point}</li>`)}
    </ul>`;
}
