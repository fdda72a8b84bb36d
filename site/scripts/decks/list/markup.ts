// Loaded when it is first needed.
import { Parser } from 'htmlparser2';
import { nameInCell, writeCell } from './cell.js';
import { shifted } from './shifted.js';

const UNSEEN = new Set(['script', 'style', 'rt', 'rp']);
const BREAKS = new Set(['br', 'div', 'p', 'li', 'tr', 'td']);

/** What a reader would see of some HTML, as a cell. Nothing in it is run or fetched. */
export function withoutMarkup(html: string): string {
  let text = '';
  let unseenDepth = 0;
  let shift: string | undefined;
  let picture: string | undefined;
  const onTag = (name: string, step: number): void => {
    if (UNSEEN.has(name)) unseenDepth += step;
    if (name === 'sup' || name === 'sub') shift = step > 0 ? name : undefined;
    if (BREAKS.has(name)) text += ' ';
  };
  new Parser({
    onopentag(name, { src, alt = '' }) {
      onTag(name, 1);
      if (name !== 'img' || !src || picture) return;
      picture = nameInCell(src);
      text += ` ${alt} `;
    },
    onclosetag: (name) => onTag(name, -1),
    // Anki's editor writes many a plain space as a no-break one.
    ontext: (part) => (text += unseenDepth ? '' : shifted(part.replaceAll('\u00a0', ' '), shift)),
  }).end(html);
  return writeCell({ text, file: picture ? { kind: 'image', name: picture } : undefined });
}
