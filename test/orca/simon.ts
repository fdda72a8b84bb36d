const KEYS = { Green: '1', Red: '2', Yellow: '3', Blue: '4' };

/** Waits for the turn, and gives the keys for the colours that were said. */
export async function hearSequence(player) {
  await player.hear(/Your turn/);
  return player.heard.match(/Green|Red|Yellow|Blue/g).map((colour) => KEYS[colour]);
}
