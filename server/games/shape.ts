import { z } from 'zod';
import type { Rules } from '../../components/rules/game.js';
import { expectShape } from './describe.js';

/** Each game that is saved locks every board that it has an entry on. */
const MOST_BOARDS = 50;

/** Ids are keys of plain objects, and of a leaderboard's rows, which have these already. */
const RESERVED_IDS = ['constructor', 'id', 'rank', 'avatar', 'name', 'watch'];

const ID = 'must be 1 to 40 lower-case letters, digits and hyphens, with no hyphen first';
const TEXT = 'must be text of 1 to 100 characters';
const VERSION = 'must be a whole number from 1';
const BOARDS = `must be a list of 1 to ${MOST_BOARDS} boards`;

/** Needs no escaping in an address, JSON, a selector, a storage key or CSV. */
const id = z
  .string(ID)
  .regex(/^[a-z\d][a-z\d-]{0,39}$/, ID)
  .refine((text) => !RESERVED_IDS.includes(text), `must not be one of ${RESERVED_IDS.join(', ')}`);
const text = z.string(TEXT).trim().min(1, TEXT).max(100, TEXT);
const method = z.custom((value) => typeof value === 'function', 'must be a function');

const board = z.object(
  {
    id,
    label: text,
    unit: z.enum(['points', 'milliseconds'], 'must be "points" or "milliseconds"'),
    isLevel: z.boolean('must be true or false').optional(),
  },
  'must have an id, a label and a unit',
);

const NAME = 'must be 1 to 40 letters, digits and hyphens, with a letter first';
const VALUES = 'must be a list of 1 to 50 values';

/** A choice is a field of the form for a room, and a part of a deck's link, which have these already. */
const RESERVED_NAMES = ['game', 'deck', 'brand', 'title', 'options', 'list'];

const choice = z.object(
  {
    name: z
      .string(NAME)
      .regex(/^[a-z][a-z\d-]{0,39}$/i, NAME)
      .refine((name) => !RESERVED_NAMES.includes(name), `must not be one of ${RESERVED_NAMES.join(', ')}`),
    label: text,
    values: z
      .array(
        z.object(
          {
            value: z.union([z.string(), z.number(), z.boolean()], 'must be text, a number, true or false'),
            label: text,
            wanted: z.record(z.string(), z.json(), 'must be an object of JSON').optional(),
          },
          'must have a value and a label',
        ),
        VALUES,
      )
      .min(1, VALUES)
      .max(50, VALUES),
  },
  'must have a name, a label and values',
);

const rules = z.object(
  {
    game: id,
    title: text,
    version: z.int(VERSION).min(1, VERSION),
    boards: z
      .array(board, BOARDS)
      .min(1, BOARDS)
      .max(MOST_BOARDS, BOARDS)
      .refine((all) => new Set(all.map((each) => each.id)).size === all.length, 'must not repeat an id'),
    takesDeck: z.boolean('must be true or false').optional(),
    choices: z.array(choice, 'must be a list').optional(),
    readOptions: method,
    fitOptions: method.optional(),
    hasScore: method.optional(),
    isRanked: method,
    start: method,
    play: method,
    phase: method,
    deadline: method.optional(),
    outcome: method,
    dealt: method.optional(),
    misses: method.optional(),
  },
  'must be a game’s rules',
);

/** The rules in a module's default export. Throws what is wrong with it. */
export function readExport(exported: unknown): Rules[] {
  if (exported === undefined) throw new Error('it has no default export');
  const isList = Array.isArray(exported);
  const all: unknown[] = isList ? exported : [exported];
  if (!all.length) throw new Error('its default export is an empty list');
  for (const [index, each] of all.entries())
    expectShape(rules, each, isList ? `default[${index}]` : 'default');
  // The originals, since their methods may need their `this`.
  return all as Rules[];
}
