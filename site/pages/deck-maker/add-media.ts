import { DECK_LIMITS } from '../../../components/rules/deck.js';
import { showNotice } from '../../scripts/page/notice.js';
import { explain } from '../../scripts/decks/explain.js';
import { type Cell, nameInCell, readCell, writeCell } from '../../scripts/decks/list/cell.js';
import { isBlank, withCell, withRows } from '../../scripts/decks/list/edits.js';
import { cardRows } from '../../scripts/decks/list/list.js';
import { Unusable } from '../../scripts/decks/remark.js';
import { megabytes } from '../../scripts/decks/sizes.js';
import type { DraftElement } from './draft-element.js';
import { type Draft, mediaInUse, namedFiles, withList } from './draft.js';
import { bytesOf, MEDIA_LIMITS, mediumOf } from './medium.js';
import { prepare } from './prepare-media.js';
import { say } from './say.js';

const FAILURES_SHOWN = 3;

/** `red_apple.jpg` is a first try at a description. */
const wordsOf = ({ name }: File): string => name.replace(/\.\w+$/, '').replaceAll('_', ' ');

/** The file's own name, unless another has it. */
function freeName({ media }: Draft, file: File): string {
  const name = nameInCell(file.name);
  let free = name;
  for (let copy = 2; media.has(free); copy++) free = `${name} ${copy}`;
  return free;
}

/** Prepares a file, and gives the draft as it is by then, with the file among its media. */
async function take(editor: DraftElement, file: File): Promise<[Draft, Required<Cell>['file']]> {
  const { kind, blob } = await prepare(file);
  const { draft } = editor;
  if (bytesOf(mediaInUse(draft)) + blob.size > MEDIA_LIMITS.deckBytes)
    throw new Unusable({ phrase: 'tooMuchMedia', values: { limit: megabytes(MEDIA_LIMITS.deckBytes) } });
  const name = freeName(draft, file);
  return [
    { ...draft, media: new Map(draft.media).set(name, mediumOf(blob)) },
    { kind, name },
  ];
}

/** Puts a picture or a sound on one card. What the card said becomes its description. */
export async function addToCell(
  editor: DraftElement,
  chosen: File,
  place: number,
  column: number,
): Promise<void> {
  try {
    const [draft, file] = await take(editor, chosen);
    const text = readCell(draft.list.rows[place]?.cells[column] ?? '').text || wordsOf(chosen);
    editor.change(withList(draft, withCell(draft.list, place, column, writeCell({ text, file }))));
  } catch (error) {
    showNotice('deck', explain(error));
  }
}

async function addAnywhere(editor: DraftElement, chosen: File): Promise<void> {
  const [draft, file] = await take(editor, chosen);
  const { list } = draft;
  if (namedFiles(list).has(file.name)) return editor.change(draft);
  if (cardRows(list).filter((row) => !isBlank(row)).length >= DECK_LIMITS.entries)
    throw new Unusable({ phrase: 'deckFull', values: { limit: DECK_LIMITS.entries } });
  const cards = [writeCell({ text: wordsOf(chosen), file }), wordsOf(chosen)];
  const cells = list.columns.map(({ use }) => (use === 'card' && cards.shift()) || '');
  editor.change(withList(draft, withRows(list, [cells])));
}

/** Each file goes to the cards that name it, or else makes a row with its name. One that fails stops no other. */
export async function addMedia(editor: DraftElement, files: readonly File[]): Promise<void> {
  const failures: string[] = [];
  for (const file of files) await addAnywhere(editor, file).catch((error) => failures.push(explain(error)));
  const count = files.length - failures.length;
  const shown = [...new Set(failures)].slice(0, FAILURES_SHOWN);
  const summary = failures.length
    ? say('someMediaAdded', { count, all: files.length })
    : say('mediaAdded', { count });
  showNotice('deck', [summary, ...shown].join(' '));
}
