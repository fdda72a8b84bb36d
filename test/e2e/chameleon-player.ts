// Plays Chameleon from what it shows, on a clock that moves only when the player waits.
import { button } from './support.js';

export const PATH = '/games/chameleon/';
const YOUR_TURN = /in the order they were shown$/;

/** Shorter than the dark between two colours, so that none is missed. */
const GLANCE_MS = 300;
const SHOWN = /\b(red|blue|yellow|green|orange|purple|pink)\b/;

/** Opens the game with the page's clock stopped. Call it once for each browser. */
export async function arrive(page) {
  const now = Date.now();
  await page.clock.install({ time: now });
  await page.clock.pauseAt(now + 3_600_000);
  await page.goto(PATH);
}

/** Moves the page's clock and the arcade's together. */
export async function wait(page, arcade, milliseconds) {
  arcade.advance(milliseconds);
  await page.clock.runFor(milliseconds);
}

const glance = (page) =>
  page.locator('.game .panel').evaluate((panel) => ({
    prompt: panel.querySelector('[part=prompt]').textContent,
    skin: panel.querySelector('[part=scene] svg').getAttribute('class'),
  }));

/** Watches until it is the player's turn. Gives the names of the colours that were shown. */
export async function watch(page, arcade) {
  await page.locator('.game[state=playing]').waitFor();
  const names = [];
  for (let before; ; await wait(page, arcade, GLANCE_MS)) {
    const { prompt, skin } = await glance(page);
    if (YOUR_TURN.test(prompt)) return names;
    const colour = prompt === 'Watch Simon…' ? SHOWN.exec(skin)?.[0] : undefined;
    if (colour && !before) names.push(colour[0].toUpperCase() + colour.slice(1));
    before = colour;
  }
}

export async function clearLevel(page, arcade) {
  for (const name of await watch(page, arcade)) await button(page, name).click();
}

export async function makeMistake(page, arcade) {
  const [first] = await watch(page, arcade);
  await button(page, first === 'Red' ? 'Blue' : 'Red').click();
}
