// Plays Pairs, or any game made of its cards, as a screen reader's user does: from the cards' names alone.
import { button, waitForState } from './page-actions.js';

/** By its label rather than its role, which takes several times as long to look up. */
export const card = (page, index) => page.locator(`button[aria-label^="Card ${index + 1},"]`);

/** A real server holds a game unless its clicks last, on average, a `delay` of 50 ms. */
export const byMouse = (page, { delay = 0 } = {}) => ({
  turn: (index) => card(page, index).click({ delay }),
  activate: (name) => button(page, name).click(),
});

/** What has the focus ring, which is ahead of the focus while that stops over. */
const focusedName = (page) =>
  page.locator('[data-arriving]').evaluateAll(([arriving]) => {
    let element = arriving ?? document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return (
      element.ariaLabel ||
      element.textContent.trim() ||
      element.getRootNode().host?.textContent ||
      ''
    ).trim();
  });

export const byKeyboard = (page) => ({
  async turn(index) {
    const current = Number(/^Card (\d+)/.exec(await focusedName(page))[1]) - 1;
    for (let step = 0; step < Math.abs(index - current); step++) {
      await page.keyboard.press(index > current ? 'ArrowRight' : 'ArrowLeft');
    }
    await page.keyboard.press(index % 2 ? 'Enter' : 'Space');
  },
  async activate(name) {
    for (let tabs = 0; (await focusedName(page)) !== name; tabs++) {
      if (tabs > 30) throw new Error(`Tab never reaches "${name}".`);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  },
});

/** Clears the level on the board with a perfect memory. */
export async function clearLevel(page, hands = byMouse(page)) {
  await waitForState(page, 'playing');
  const setSize = Number((await page.locator('.game').getAttribute('set-size')) ?? 2);
  const unseen = [...Array(await page.getByRole('button', { name: /^Card \d+, face down$/ }).count()).keys()];
  const known = new Map();
  let left = unseen.length;

  async function look() {
    const index = unseen.shift();
    await hands.turn(index);
    // The last card of a game leaves with the table.
    if (left === setSize && !unseen.length) return { index, face: [...known.keys()][0] };
    const face = /^Card \d+, (.+?)(, matched)?$/.exec(await card(page, index).getAttribute('aria-label'))[1];
    known.set(face, [...(known.get(face) ?? []), index]);
    return { index, face };
  }

  while (left) {
    const complete = [...known].find(([, cards]) => cards.length === setSize);
    const first = complete ? undefined : await look();
    const face = complete?.[0] ?? first.face;
    const open = first ? [first.index] : [];
    for (const index of known.get(face).filter((each) => each !== first?.index)) {
      await hands.turn(index);
      open.push(index);
    }
    while (open.length < setSize) {
      const next = await look();
      if (next.face !== face) break;
      open.push(next.index);
    }
    if (open.length === setSize) {
      known.delete(face);
      left -= setSize;
    }
  }
}

export async function clearLevels(page, levels, hands = byMouse(page)) {
  await hands.activate('Start the game');
  for (let level = 1; level <= levels; level++) {
    if (level > 1) await hands.activate('Next level');
    await clearLevel(page, hands);
  }
}

/** Ends the game in the middle of a level, which asks first. */
export async function endMidLevel(page) {
  await button(page, 'End game').click();
  await button(page, 'Yes, end it').click();
}

/** Clears the first level and ends the game. Gives the score. */
export async function playOneLevel(page) {
  await clearLevels(page, 1);
  await button(page, 'End game').click();
  return shownScore(page);
}

export async function shownScore(page) {
  await waitForState(page, 'over');
  return page
    .getByRole('row', { name: /^Total/ })
    .getByRole('cell')
    .first()
    .innerText();
}
