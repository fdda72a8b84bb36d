// Codes that people read and type, in Crockford's base 32. It has no I, L, O or U, and the first three are read as the
// digits that they look like.
import { randomInt } from 'node:crypto';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** A room's, of forty bits. */
const ROOM_LENGTH = 8;

export const newCode = (length = ROOM_LENGTH): string =>
  Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

/** A code as it is stored, from one as a person typed it. */
export function readCode(typed: string, length = ROOM_LENGTH): string | undefined {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/[IL]/g, '1')
    .replace(/O/g, '0');
  return code.length === length && [...code].every((character) => ALPHABET.includes(character))
    ? code
    : undefined;
}
