import { join } from 'node:path';
import { COMPONENTS, filesIn } from './files.js';
import { listGames } from './games.js';

/** Each element's folder within `components`, by tag. */
export function elementFolders(): Map<string, string> {
  const primitives = filesIn(join(COMPONENTS, 'elements')).filter((folder) => folder !== 'core');
  const folders = [
    ...primitives.map((tag) => [tag, `elements/${tag}`] as const),
    ...listGames().map(({ element, id }) => [element, `games/${id}`] as const),
    ['pairs-room', 'connect/pairs-room'] as const,
  ];
  return new Map(folders.sort());
}

export const listTags = (): string[] => [...elementFolders().keys()];
