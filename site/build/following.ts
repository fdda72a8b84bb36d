// An element works out, in each of its rules, how a token follows from a brand. A page's brand is set on its root, so
// the page does that once, there, and its own CSS and its pre-rendered elements inherit the results.
import { CORE_TOKENS } from '../../components/styles/tokens.generated.js';

const FORMULAS = Object.entries(CORE_TOKENS).flatMap(([name, [, follows]]) =>
  follows ? `;--_${name}:${follows}` : [],
);

export const ROOT_FORMULAS = `:root{${FORMULAS.join('').slice(1)}}`;

/** Takes out of finished styles what they would inherit from `ROOT_FORMULAS`. */
export const withoutFormulas = (styles: string): string =>
  FORMULAS.reduce((rest, formula) => rest.replaceAll(formula, ''), styles);
