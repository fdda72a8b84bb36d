import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Config } from '../config.js';
import { loadCatalogue } from '../games/load.js';
import { LIMITS } from '../limits.js';
import { OperatorError } from '../refusal.js';
import { backUp, refuseIfInUse, restore } from '../store/backups.js';
import type { Player } from '../store/players.js';
import { sqliteFile } from '../store/sqlite.js';
import { openStore, type Store } from '../store/store.js';
import { resetPassword } from '../use-cases/accounts.js';
import { filterStoredNames, judgeStoredGames } from '../use-cases/judge-stored.js';
import { findByName, invite, removePlayer } from '../use-cases/profiles.js';
import { linkOrigin } from './addresses.js';
import { exportBoard } from './export-board.js';
import { showProgress } from './progress.js';

export interface Command {
  /** What its one argument is, if it takes one. */
  readonly argument?: string;
  readonly summary: string;
  run(config: Config, argument: string): Promise<void>;
}

/** A mistyped DATA_DIR must be an error, and not a new, empty arcade. */
function existingSqliteFile({ dataDir }: Config): string {
  if (existsSync(sqliteFile(dataDir))) return sqliteFile(dataDir);
  throw new OperatorError(`DATA_DIR has no arcade in it: there is no ${sqliteFile(dataDir)}.`);
}

const withStore =
  (work: (store: Store, argument: string) => Promise<void>): Command['run'] =>
  async (config, argument) => {
    if (!config.databaseUrl) existingSqliteFile(config);
    const store = await openStore(config, { showProgress });
    await work(store, argument).finally(() => store.close());
  };

const withPlayer = (work: (store: Store, player: Player) => Promise<void>): Command['run'] =>
  withStore(async (store, name) => {
    const player = await findByName(store, name);
    if (!player) throw new OperatorError(`No player has the nickname "${name}".`);
    await work(store, player);
  });

/** Control characters in a visitor's text could steer the terminal. */
const printable = (text: string): string =>
  text.replace(/\r\n/g, '\n').replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '\ufffd');

export const COMMANDS: Readonly<Record<string, Command>> = {
  backup: {
    argument: 'file',
    summary: 'Write the whole arcade to a new file. It can go on serving.',
    async run(config, file) {
      if (!config.databaseUrl) existingSqliteFile(config);
      await backUp(config, resolve(file), showProgress('Backing up'));
      console.log(`The backup is ${resolve(file)}.`);
    },
  },
  restore: {
    argument: 'file',
    summary: 'Make a backup the arcade. Stop the servers first.',
    async run(config, file) {
      const replaced = await restore(config, resolve(file), showProgress('Restoring'), Date.now());
      console.log(`Restored.${replaced ? ` The arcade that was there is kept as ${replaced}.` : ''}`);
    },
  },
  'copy-to-postgres': {
    summary: 'Copy the arcade in DATA_DIR into the empty DATABASE_URL.',
    async run(config) {
      if (!config.databaseUrl) throw new OperatorError('DATABASE_URL must name the database to copy into.');
      refuseIfInUse(existingSqliteFile(config));
      await restore(config, existingSqliteFile(config), showProgress('Copying'), Date.now());
      console.log('Copied. Start the servers with DATABASE_URL.');
    },
  },
  export: {
    argument: 'board',
    summary: 'Print a board, such as pairs, as CSV.',
    async run(config, board) {
      const catalogue = await loadCatalogue(config.extraGames);
      await withStore((store) => exportBoard({ store, catalogue }, board))(config, board);
    },
  },
  feedback: {
    summary: 'List the messages that players have sent.',
    run: withStore(async ({ feedback }) => {
      const messages = await feedback.list();
      if (!messages.length) console.log('There is no feedback yet.');
      for (const { id, message, createdAt, mailedAt } of messages) {
        console.log(`${id}  ${new Date(createdAt).toISOString()}${mailedAt ? '  mailed' : ''}`);
        console.log(printable(message).replace(/^/gm, '    '));
      }
    }),
  },
  invite: {
    summary: 'Print a link that lets one person register.',
    run: (config) =>
      withStore(async (store) => {
        const token = await invite({ store, now: Date.now });
        console.log(`${linkOrigin(config)}/registration.php?invite=${token}`);
      })(config, ''),
  },
  'moderator add': {
    argument: 'nickname',
    summary: 'Let a player use /moderate/.',
    run: withPlayer(async (store, player) => {
      await store.players.setModerator(player.id, 1);
      console.log(`${player.name} is a moderator.`);
    }),
  },
  'moderator remove': {
    argument: 'nickname',
    summary: 'Take that away.',
    run: withPlayer(async (store, player) => {
      await store.players.setModerator(player.id, 0);
      console.log(`${player.name} is not a moderator.`);
    }),
  },
  judge: {
    summary: 'Hold the stored games that nobody could have played, and flag rude names.',
    run: withStore(async (store) => {
      const held = await judgeStoredGames(
        { store, limits: LIMITS, now: Date.now },
        showProgress('Judging games'),
      );
      const flagged = await filterStoredNames({ store }, showProgress('Filtering names'));
      console.log(`Games newly held: ${held}. Names flagged: ${flagged}. They are listed at /moderate/.`);
    }),
  },
  'reset-password': {
    argument: 'nickname',
    summary: 'Give a player a new password, and log them out.',
    run: withPlayer(async (store, player) => {
      console.log(`The new password of ${player.name} is ${await resetPassword({ store }, player)}`);
    }),
  },
  'remove-player': {
    argument: 'nickname',
    summary: 'Remove a player with their scores and recordings.',
    run: withPlayer(async (store, player) => {
      await removePlayer({ store }, player);
      console.log(`${player.name} is removed.`);
    }),
  },
};
