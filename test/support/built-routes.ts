import { shellFiles } from '../../server/http/shells.js';

/** The routes that a built site has pages for, in the language of a prefix. */
export function builtRoutes(siteDir, audience, prefix = '') {
  const folder = `${prefix}/${audience}`;
  const shells = [...shellFiles(siteDir).keys()].filter((shell) => shell.startsWith(`${folder}/`));
  // A variant has no address of its own.
  return shells.map((shell) => shell.slice(folder.length)).filter((route) => !route.startsWith('/variants/'));
}
