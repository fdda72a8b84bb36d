import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = 'test/fixtures/recordings';

/** Each recording that a release stored, with its outcome. */
export const PINNED_GAMES = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.json'))
  .map((file) => JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')))
  .map((pinned) => ({ ...pinned, game: pinned.recording.game }));
