import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { scratchFolder } from './scratch.js';

const IMPORT = `import { IllegalMove } from './components/rules/game.ts';`;

/** A game of one move, `stop`, whose value is the score. `changes` replace its members. */
const STOP = `const stop = (changes) => ({
  game: 'stop',
  title: 'Stop <now>',
  version: 1,
  boards: [{ id: 'stop', label: 'Points', unit: 'points' }],
  readOptions: (raw) => raw,
  isRanked: () => true,
  start: () => ({}),
  play: (_, { type, value }) => (type === 'stop' ? { score: value } : new IllegalMove('only stop will do')),
  phase: (state) => ('score' in state ? 'over' : 'playing'),
  outcome({ score }) {
    const entries = Object.fromEntries(this.boards.map(({ id }) => [id, score]));
    return { score, board: this.boards[0].id, entries };
  },
  ...changes,
});
const board = (id, unit = 'points') => ({ id, label: id, unit });
const named = (game, changes) => stop({ game, boards: [board(game)], ...changes });`;

/** Writes a file into a folder of its own, outside the checkout. Gives its path. */
export function writeModule(source) {
  const path = join(scratchFolder(), 'game.mjs');
  writeFileSync(path, source);
  return path;
}

/** A minified module with its own `IllegalMove`, whose default export is an expression of `stop`, `named` and `board`. */
export function gameModule(exported = 'stop()') {
  const stdin = { contents: `${IMPORT}\n${STOP}\nexport default ${exported};`, resolveDir: '.' };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false });
  return writeModule(outputFiles[0].text);
}

export const stopAt = (value) => [{ t: 0, type: 'stop', value }];

export const playStop = async (client, score, game = 'stop') =>
  client.submit(await client.startRound(game), stopAt(score));
