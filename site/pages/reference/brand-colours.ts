import { clampChroma, formatHex, modeOklch, type Oklch, useMode } from 'culori/fn';
import { contrast, colourToken, backgroundsOf, contrastNeededBy } from './contrast.js';

const oklch = useMode(modeOklch);

/** These start as the brand colour. */
const BRANDED = ['brand', 'accent', 'card-back'].map(colourToken);
/** These take its hue, and keep the theme's lightness: a dark theme stays dark. */
const TINTED = ['surface', 'surface-raised', 'border', 'outline', 'text', 'text-muted', 'text-highlight'].map(
  colourToken,
);
const STEP = 0.01;

const hex = (colour: Oklch): string => formatHex(clampChroma(colour, 'oklch'));

/** The nearest colour of the same hue that has some contrast with all of the backgrounds. */
function readable(colour: Oklch, backgrounds: readonly string[], least: number): string {
  const worst = (text: string): number =>
    Math.min(...backgrounds.map((background) => contrast(text, background)));
  const [step, extreme] = worst('#ffffff') > worst('#000000') ? [STEP, '#ffffff'] : [-STEP, '#000000'];
  for (let l = Math.min(colour.l, 1); l >= 0 && l <= 1; l += step) {
    const text = hex({ ...colour, l });
    if (worst(text) >= least) return text;
  }
  return extreme;
}

/** A dark colour that is only lightened turns dusty, and a button in it looks disabled. This keeps it as rich. */
function vivid(colour: Oklch, backgrounds: readonly string[], least: number): string {
  const { l } = oklch(readable(colour, backgrounds, least)) ?? colour;
  return readable({ ...colour, c: colour.c * Math.max(1, l / (colour.l || 1)) }, backgrounds, least);
}

/**
 * What to change in a theme's plain colours for them to follow its brand colour, with every text still readable and
 * the main button standing out. The tokens in `fixed` stay as they are.
 */
export function brandColours(
  theme: ReadonlyMap<string, string>,
  fixed: readonly string[] = [],
): Record<string, string> {
  const brandOklch = oklch(theme.get(colourToken('brand')));
  if (!brandOklch) return {};
  const brand = formatHex(brandOklch);
  const tinted = (name: string): Oklch => {
    const { l, c } = oklch(theme.get(name)) ?? brandOklch;
    return { ...brandOklch, l, c: Math.min(c, brandOklch.c) };
  };
  const changes = new Map([
    ...BRANDED.map((name) => [name, brand] as const),
    ...TINTED.map((name) => [name, hex(tinted(name))] as const),
    [colourToken('card-pattern'), readable(brandOklch, [brand], contrastNeededBy('text'))],
    ...[...theme].filter(([name]) => fixed.includes(name)),
  ]);
  // The main button comes before the text on it.
  for (const name of new Set([colourToken('accent'), ...theme.keys()])) {
    const backgrounds = backgroundsOf(name, [...theme.keys()]).flatMap(
      (background) => changes.get(background) ?? [],
    );
    if (!backgrounds.length || fixed.includes(name)) continue;
    const start = name.includes('-on-') ? tinted(name) : oklch(changes.get(name) ?? theme.get(name));
    const adjust = name === colourToken('accent') ? vivid : readable;
    changes.set(name, adjust(start ?? brandOklch, backgrounds, contrastNeededBy(name)));
  }
  return Object.fromEntries(changes);
}
