import { Catalogue } from '../../components/rules/catalogue.js';
import type { Rules } from '../../components/rules/game.js';
import type { ServedElement } from './elements.js';

/** The server's games, with the scripts of those that the site was built without. */
export class ServedCatalogue extends Catalogue {
  /** By path. */
  readonly scripts: ReadonlyMap<string, Buffer>;

  constructor(all: readonly Rules[], elements: readonly (readonly [game: string, element: ServedElement])[]) {
    super(all, new Map(elements.map(([game, { tag, script }]) => [game, { tag, script }])));
    this.scripts = new Map(elements.map(([, { script, code }]) => [script, code]));
  }
}
