import { arcade } from '#arcade';

export const roomUrl = (code: string): string => arcade.url(`/room/${code}`);
export const hostUrl = (code: string): string => `${roomUrl(code)}/host`;

/** The code in a room's address, or else the text itself, without what only separates its letters. */
export const codeIn = (text: string): string =>
  (/\/room\/([^/?#]+)/.exec(text)?.[1] ?? text).replace(/%20|[^\p{L}\p{N}]/gu, '');

/** The halves of a room's code, or of a pass. */
export const groupsOf = (code: string): string[] => [
  code.slice(0, code.length / 2),
  code.slice(code.length / 2),
];
