// Clears a table of cards by ear, with a perfect memory.
import assert from 'node:assert/strict';

/** Long enough for "Card 12". The cards on the way to it are counted rather than listened to. */
const NUMBER_MS = 700;
const PASSING_MS = 200;
const PLACE = /^Card (\d+),/;

/**
 * `columns` is what the player found out with Down; Match-up, whose cards leave gaps, is walked with Left and Right.
 * `cleared` is what the last card sounds like.
 */
export async function clearTable(player, { cards, setSize, columns, cleared }) {
  const faces = new Map();
  const left = new Set(Array.from({ length: cards }, (_, index) => index + 1));
  let at = 1;
  let open = [];

  async function walkTo(card) {
    while (at !== card) {
      const rows = columns ? Math.ceil(card / columns) - Math.ceil(at / columns) : 0;
      await player.press(rows ? (rows > 0 ? 'Down' : 'Up') : card > at ? 'Right' : 'Left');
      at = Number((await player.catch(PLACE, PASSING_MS))[1]);
      if (at === card) await player.catch(PLACE, NUMBER_MS);
    }
  }

  function choose() {
    const down = [...left].filter((card) => !open.includes(card));
    const showing = (face) => down.filter((card) => face && faces.get(card) === face);
    const unseen = down.find((card) => !faces.has(card));
    if (open.length) return showing(faces.get(open[0]))[0] ?? unseen;
    return down.find((card) => showing(faces.get(card)).length === setSize) ?? unseen;
  }

  for (;;) {
    const card = choose();
    await walkTo(card);
    await player.press('Return');
    if (left.size === setSize && open.length === setSize - 1) return player.hear(cleared);
    const [said] = await player.hear(/^(?!return$|Card \d|\d+ seconds left).+\.$/m);
    open.push(card);
    if (said.startsWith('Match!')) {
      assert.equal(open.length, setSize);
      open.splice(0).forEach((matched) => left.delete(matched));
      // In Match-up a pair leaves the table, and the focus moves on.
      if (!columns) at = Number((await player.catch(PLACE, NUMBER_MS))[1]);
      continue;
    }
    const [, miss, face] = /^(No match\. )?([^.]+)\./.exec(said);
    faces.set(card, face);
    if (miss) open = [];
  }
}
