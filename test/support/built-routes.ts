import { shellFiles } from '../../server/http/shells.js';

/** The routes that a built site has pages for, in the language of a prefix. */
export function builtRoutes(siteDir, audience, prefix = '') {
  const folder = `${prefix}/${audience}`;
  const shells = [...shellFiles(siteDir).keys()].filter((shell) => shell.startsWith(`${folder}/`));
  return shells.map((shell) => shell.slice(folder.length));
}
