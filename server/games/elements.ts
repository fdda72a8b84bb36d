// The scripts that draw other people's games. The server hands them to browsers, and never runs them.
import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import type { GameScript } from '../../components/rules/catalogue.js';
import type { Rules } from '../../components/rules/game.js';
import { expectShape } from './describe.js';

const TAG = 'must be a tag in lower case, with a hyphen';

const elements = z.record(
  z.string(),
  z.object(
    {
      tag: z.string(TAG).regex(/^[a-z][a-z\d]*(-[a-z\d]+)+$/, TAG),
      script: z.string('must be the path of a script'),
    },
    'must have a tag and a script',
  ),
  'must have an element for each game, by its id',
);

export interface ServedElement extends GameScript {
  readonly code: Buffer;
}

/** By game, what a module exports as `elements`. Its scripts are found from its own folder. Throws what is wrong. */
export function readElements(
  exported: unknown = {},
  module: string,
  rules: readonly Rules[],
): [game: string, element: ServedElement][] {
  return Object.entries(expectShape(elements, exported, 'elements')).map(([game, { tag, script }]) => {
    if (!rules.some((each) => each.game === game))
      throw new Error(`elements.${game} is not one of its games`);
    const file = resolve(dirname(module), script);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`there is no file ${file}`);
    const code = readFileSync(file);
    return [game, { tag, script: `/assets/games/${game}-${hash('sha256', code).slice(0, 12)}.js`, code }];
  });
}
