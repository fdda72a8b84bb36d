import { parse } from '@hapi/bourne';
import { JSON_CONTAINERS, JSON_DEPTH } from '../limits.js';
import { ProgramError, Refusal } from '../refusal.js';

/** Parsing takes tens of milliseconds over a megabyte of brackets, and this stops at the first too many. */
function checkShape(text: string): void {
  let depth = 0;
  let containers = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (character === '\\') at++;
    else if (isInString) continue;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++depth > JSON_DEPTH)
        throw new ProgramError('malformed-request', `The request's body is nested over ${JSON_DEPTH} deep.`);
      if (++containers > JSON_CONTAINERS)
        throw new Refusal('body-too-large', { cause: 'containers', values: { most: JSON_CONTAINERS } });
    }
  }
}

/** Throws on a `__proto__` key too, since a stranger's rules are handed their options as they came. */
export function parseJson(text: string): unknown {
  checkShape(text);
  return text ? parse(text) : {};
}
