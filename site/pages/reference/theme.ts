import type { TokenRow } from './page-data.js';
import { brandColours } from './brand-colours.js';
import { colourToken } from './contrast.js';
import type { Draft } from './theme-draft.js';

/** By the name of a token. */
type Values = Readonly<Record<string, string>>;

/** What a draft comes to. */
export interface Theme {
  /** The tokens that it sets. The rest go on following these. */
  readonly values: Values;
  /** Every colour token as a plain colour, whether it is set or not. */
  readonly colours: ReadonlyMap<string, string>;
  /** A line of CSS for each token that it sets, and a comment for each invalid edit. */
  readonly declarations: readonly string[];
}

/** What is wrong with a value for a CSS property, if anything. An empty one is fine. */
export function problemWith(value: string | undefined, property: string): string | undefined {
  if (!value) return undefined;
  // CSS.supports accepts a bracket or a quote that is left open, which would swallow the next declaration.
  const { style } = document.createElement('div');
  style.cssText = `${property}: ${value};\n--next: 1`;
  return CSS.supports(property, value) && style.getPropertyValue('--next')
    ? undefined
    : `needs a valid ${property}`;
}

/** An unset token may follow from others, so the browser is asked for each colour. */
function resolveColours(tokens: readonly TokenRow[], values: Values): Map<string, string> {
  const probe = document.body.appendChild(document.createElement('div'));
  for (const { id } of tokens) probe.style.setProperty(id, values[id] ?? 'initial');
  const colours = new Map<string, string>();
  for (const { id, default: fallback, follows } of tokens.filter(({ property }) => property === 'color')) {
    const colour = `var(${id}, var(--follows, ${fallback}))`;
    probe.style.setProperty('--follows', follows || 'initial');
    // Mixing a colour with itself gives it in sRGB, however it was written.
    probe.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
    colours.set(id, getComputedStyle(probe).color);
  }
  probe.remove();
  return colours;
}

export function themeOf({ brand, edits }: Draft, base: Values, tokens: readonly TokenRow[]): Theme {
  const valid = tokens.filter(({ id, property }) => edits[id] && !problemWith(edits[id], property));
  const edited = Object.fromEntries(valid.map(({ id }) => [id, edits[id] as string]));
  const derived =
    brand && !problemWith(brand, 'color')
      ? brandColours(
          resolveColours(tokens, { ...base, [colourToken('brand')]: brand, ...edited }),
          Object.keys(edited),
        )
      : {};
  const values: Values = { ...base, ...derived, ...edited };
  const declarations = tokens.flatMap(({ id, property }) => {
    const problem = problemWith(edits[id], property);
    return [problem ? `/* ${id} ${problem}. */` : [], values[id] ? `${id}: ${values[id]};` : []].flat();
  });
  return { values, colours: resolveColours(tokens, values), declarations };
}
