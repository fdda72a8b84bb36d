import { pipeline } from 'node:stream/promises';
import { boardIds } from '../../components/rules/catalogue.js';
import { OperatorError } from '../refusal.js';
import { toCsv } from '../spreadsheet.js';
import type { Entry } from '../store/boards.js';
import type { Store } from '../store/store.js';
import type { Services } from '../use-cases/services.js';
import { showProgress } from './progress.js';

const ROWS_AT_A_TIME = 5000;

async function* entries({ boards }: Store, board: string): AsyncGenerator<Entry> {
  const total = await boards.total(board);
  const progress = total > ROWS_AT_A_TIME ? showProgress('Exporting') : undefined;
  let page = await boards.page(board, ROWS_AT_A_TIME);
  while (page.length) {
    yield* page;
    progress?.(page.at(-1)?.rank ?? 0, total);
    page = await boards.page(board, ROWS_AT_A_TIME, page.at(-1));
  }
}

export async function exportBoard(
  { store, catalogue }: Pick<Services, 'store' | 'catalogue'>,
  id: string,
): Promise<void> {
  const board = catalogue.findBoard(id)?.board;
  if (!board) {
    const known = catalogue.games.flatMap(boardIds);
    throw new OperatorError(`There is no board "${id}". The boards are ${known.join(', ')}.`);
  }
  const csv = toCsv(['rank', 'name', 'avatar', { key: 'score', header: board.unit }]);
  await pipeline(entries(store, id), csv, process.stdout, { end: false }).catch(
    (error: NodeJS.ErrnoException) => {
      // The reader, such as `head`, has had enough.
      if (error.code !== 'EPIPE') throw error;
    },
  );
}
