// Loaded when it is first needed.
import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { type Offer, type Remark, Unusable } from '../remark.js';
import { tidy } from './cell.js';
import { type FileText, filled, LIST_LIMITS } from './list.js';
import { readOds } from './ods.js';
import { type Sheet, TooLarge, type Workbook } from './sheet.js';

/** Unpacks to about a thousand times this at the most, before the limit is looked at again. */
const STEP_BYTES = 4096;
const NEEDED_PARTS = /^(content\.xml|xl\/.*\.(xml|rels))$/;

/** The workbook's XML, held to the limit by its real size: a zip's own figures may lie. */
async function unpack(zip: Uint8Array): Promise<Record<string, Uint8Array>> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!NEEDED_PARTS.test(file.name)) return;
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP_BYTES) {
    unzip.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    if (size > LIST_LIMITS.unpackedBytes) throw new TooLarge();
  }
  const files: Record<string, Uint8Array> = {};
  for (const [name, chunks] of parts) files[name] = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return files;
}

async function open(bytes: Uint8Array, name: string): Promise<Workbook> {
  function refuse(error: unknown): never {
    const phrase = error instanceof TooLarge ? 'workbookTooLarge' : 'notAWorkbook';
    throw new Unusable({ phrase, values: { name } });
  }
  const parts = await unpack(bytes).catch(refuse);
  const content = parts['content.xml'];
  // A failure to load the script is the network's, not the file's.
  const xlsx = content ? undefined : await import('./xlsx.js');
  try {
    return xlsx ? await xlsx.readXlsxParts(parts) : readOds(strFromU8(content as Uint8Array));
  } catch (error) {
    return refuse(error);
  }
}

/** As a spreadsheet copies it. */
function asText({ records }: Sheet): string {
  const write = (cell: string): string => (cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = records.map((cells) =>
    cells
      .slice(0, cells.findLastIndex(Boolean) + 1)
      .map(tidy)
      .map(write)
      .join('\t'),
  );
  return lines.join('\n');
}

/** The chosen sheet, or else the first with a table: one of lone cells ahead of that is a cover or instructions. */
export async function readWorkbook(bytes: Uint8Array, name: string, chosen?: string): Promise<FileText> {
  const workbook = await open(bytes, name);
  const sheets = workbook.sheets.filter(({ records }) => records.some((cells) => cells.some(Boolean)));
  const tables = sheets.filter(
    ({ records }) => records.filter((cells) => filled(cells).length > 1).length > 1,
  );
  const sheet = sheets.find((each) => each.name === chosen) ?? tables[0] ?? sheets[0];
  if (!sheet) return { text: '', remarks: [] };

  const remarks = sheet.dated.map((row): Remark => ({ phrase: 'hasDate', row }));
  if (workbook.hasHidden) remarks.unshift({ phrase: 'hiddenLeftOut' });
  const offers = sheets
    .filter((other) => other !== sheet)
    .map((other): Offer => ({
      phrase: 'readSheet',
      values: { name: other.name },
      answer: { sheet: other.name },
    }));
  const confirmation = tables.length > 1 && chosen === undefined ? { sheet: sheet.name } : undefined;
  if (offers.length)
    remarks.unshift({ phrase: 'oneSheetOnly', values: { name: sheet.name }, offers, confirmation });
  return { text: asText(sheet), remarks };
}
