// A page is a folder of `site/pages`, and the build finds its parts by their names.
import { existsSync } from 'node:fs';
import { filesIn } from '../../components/build/files.js';

export const PAGES = 'site/pages';

export const pageFolders = (): string[] => filesIn(PAGES);

/** The path of one of a page's files. A page that is built for each game prefers the file in that game's subfolder. */
export function pageFile(folder: string, name: string, game?: string): string | undefined {
  const paths = [...(game ? [`${PAGES}/${folder}/${game}/${name}`] : []), `${PAGES}/${folder}/${name}`];
  return paths.find(existsSync);
}

/** The folder that a template is in. */
export const folderOf = (template: string): string => template.split('/').at(-2) as string;
