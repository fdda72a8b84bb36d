// Loaded when a file is not UTF-8.
import { analyse } from 'chardet';
import type { Offer, Remark } from '../remark.js';
import type { FileText } from './list.js';

/** What Windows, its spreadsheets and old Macs save text in. */
const ENCODINGS =
  `windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257
  windows-1258 windows-874 iso-8859-2 koi8-r macintosh shift_jis euc-jp gb18030 big5 euc-kr`.split(/\s+/);
const SAMPLE_BYTES = 20_000;
/** Up to a few letters each side of the first that is not ASCII. */
const TELLING_WORD = /[a-z]{0,12}\P{ASCII}(?:[a-z]|\P{ASCII}){0,12}/iu;

/** Nothing if the bytes cannot be in this encoding. */
function decode(bytes: Uint8Array, encoding: string): { encoding: string; text: string }[] {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    return [{ encoding: decoder.encoding, text: decoder.decode(bytes) }];
  } catch {
    return [];
  }
}

/** The text of a file. Unless it is Unicode, a remark shows a word that depends on the guess, and offers the other encodings. */
export function decodeFile(bytes: Uint8Array, chosen?: string): FileText {
  const guesses = analyse(bytes.subarray(0, SAMPLE_BYTES)).map(({ name }) => name);
  const names = new Set([chosen ?? [], guesses.slice(0, 1), ENCODINGS].flat());
  const [best = { encoding: '', text: '' }, ...others] = [...names].flatMap((name) => decode(bytes, name));
  if (best.encoding.startsWith('utf')) return { text: best.text, remarks: [] };

  const valuesOf = ({ encoding, text }: typeof best): Offer['values'] => ({
    encoding,
    text: TELLING_WORD.exec(text)?.[0] ?? '',
  });
  const remark: Remark = {
    phrase: 'guessedEncoding',
    row: best.text.slice(0, best.text.search(/\P{ASCII}/u)).split(/\r\n?|\n/).length,
    values: valuesOf(best),
    offers: others
      .filter(({ text }) => text !== best.text)
      .map((other) => ({
        phrase: 'inEncoding',
        values: valuesOf(other),
        answer: { encoding: other.encoding },
      })),
    confirmation: chosen ? undefined : { encoding: best.encoding },
  };
  return { text: best.text, remarks: [remark] };
}
