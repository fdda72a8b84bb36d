// Checks on what a page gives an element.
import { isRecord } from '../../rules/game.js';

/** Why something is not a list of objects, each with text in the given fields. */
export function listProblem(name: string, list: unknown, fields: readonly string[] = []): string | undefined {
  if (!Array.isArray(list)) return `The ${name} must be a list.`;
  const faulty = list.findIndex(
    (item) => !isRecord(item) || fields.some((field) => typeof item[field] !== 'string'),
  );
  if (faulty < 0) return undefined;
  return `Item ${faulty + 1} of the ${name} must be an object${fields.length ? ` with ${fields.join(' and ')}` : ''}.`;
}

/** Whether following a link would go to a page rather than run a script. */
export function isPageAddress(href: string): boolean {
  try {
    return /^(https?|mailto):$/.test(new URL(href, 'https://page.invalid/').protocol);
  } catch {
    return false;
  }
}
