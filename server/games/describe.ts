import { inspect } from 'node:util';
import type { z } from 'zod';

/** One line on whatever a stranger's code threw, which need not be an error. */
export function describeThrown(thrown: unknown): string {
  const text = thrown instanceof Error ? String(thrown).replace(/^Error: /, '') : inspect(thrown);
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** Gives a value as a schema reads it, or throws the first thing that is wrong with it, under the value's name. */
export function expectShape<Output>(schema: z.ZodType<Output>, value: unknown, name: string): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
  throw new Error(`${[name, ...path.map(String)].join('.')} ${message}`);
}
