import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPONENTS } from './files.js';

const pathOf = (chapter: string): string => join(COMPONENTS, `../docs/${chapter}.md`);

/** The chapters of `docs/` that are for designers. They are guides in the reference, and the package has them too. */
export const CHAPTERS = [
  'branding',
  'embedding',
  'languages',
  'results',
  'decks',
  'rooms',
  'write-a-game',
  'kit',
];

/** A link to another file. */
const LINK = /\[([^\]]+)\]\((?!https?:|[/#])([^)#]+)(#[^)]*)?\)/g;

/** A chapter's Markdown, for use outside `docs/`. A link to a file that is no such chapter becomes its text. */
export const readChapter = (chapter: string, addressOf: (chapter: string) => string): string =>
  readFileSync(pathOf(chapter), 'utf8').replace(LINK, (_, text: string, file: string, hash: string = '') => {
    const linked = CHAPTERS.find((each) => file === `${each}.md`);
    return linked ? `[${text}](${addressOf(linked)}${hash})` : text;
  });
