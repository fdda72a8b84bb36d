// A token's `pairs.follows` is CSS that names other tokens. These turn it into what a browser is given.

const SURFACE = 'var(--pairs-color-surface)';
const TEXT = 'var(--pairs-color-text)';

/** Below this luminance white has the better contrast, and above it black. Either way it is at least 4.5. */
const MIDDLE_LUMINANCE = 0.179;

/** `contrast-color()` is too new, so the choice of black or white is worked out from a relative colour. */
function lowerContrastColor(formula: string): string {
  const channel = `clamp(0,(${MIDDLE_LUMINANCE} - .2126*r - .7152*g - .0722*b)*1e6,1)`;
  return formula.replace(
    /contrast-color\((var\([\w-]+\))\)/g,
    (_, ground: string) => `color(from ${ground} srgb-linear ${channel} ${channel} ${channel})`,
  );
}

/** Were a game to take one of the two from the page and keep its own other, it could be dark on dark. */
function needSurfaceAndText(formula: string): string {
  if (formula.includes(SURFACE) === formula.includes(TEXT)) return formula;
  const [named, other] = formula.includes(SURFACE) ? [SURFACE, TEXT] : [TEXT, SURFACE];
  return formula.replaceAll(named, `color-mix(in srgb,${named},${other} 0%)`);
}

/** Gives a formula in terms of what a page sets: each core token that it names may itself follow from others. */
export function spellOut(formula: string, coreFormulas: ReadonlyMap<string, string | undefined>): string {
  return needSurfaceAndText(lowerContrastColor(formula))
    .replace(/var\((--pairs-[\w-]+)\)/g, (reference, name: string) => {
      const inner = coreFormulas.get(name);
      return inner ? `var(${name},${spellOut(inner, coreFormulas)})` : reference;
    })
    .replaceAll(', ', ',');
}
