import { clampChroma, formatHex, modeOklch, type Oklch, useMode } from 'culori/fn';
import { contrast, colourToken, backgroundsOf, MIN_CONTRAST } from './contrast.js';

const oklch = useMode(modeOklch);

/** These take the brand colour as it is. */
const BRANDED = ['brand', 'accent', 'card-back'].map(colourToken);
/** These take its hue, and keep the theme's lightness: a dark theme stays dark. */
const TINTED = ['surface', 'surface-raised', 'border', 'outline', 'text', 'text-muted', 'text-highlight'].map(
  colourToken,
);
const STEP = 0.01;

const hex = (colour: Oklch): string => formatHex(clampChroma(colour, 'oklch'));

/** The nearest colour of the same hue that is readable on all of the backgrounds. */
function readable(colour: Oklch, backgrounds: readonly string[]): string {
  const worst = (text: string): number =>
    Math.min(...backgrounds.map((background) => contrast(text, background)));
  const [step, extreme] = worst('#ffffff') > worst('#000000') ? [STEP, '#ffffff'] : [-STEP, '#000000'];
  for (let { l } = colour; l >= 0 && l <= 1; l += step) {
    const text = hex({ ...colour, l });
    if (worst(text) >= MIN_CONTRAST) return text;
  }
  return extreme;
}

/** What to change in a theme's plain colours for them to follow its brand colour, with every text still readable. */
export function brandColours(theme: ReadonlyMap<string, string>): Record<string, string> {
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
    [colourToken('card-pattern'), readable(brandOklch, [brand])],
  ]);
  for (const [name, colour] of theme) {
    const backgrounds = backgroundsOf(name, [...theme.keys()]).flatMap(
      (background) => changes.get(background) ?? [],
    );
    if (!backgrounds.length) continue;
    const start = name.includes('-on-') ? tinted(name) : (oklch(changes.get(name) ?? colour) ?? brandOklch);
    changes.set(name, readable(start, backgrounds));
  }
  return Object.fromEntries(changes);
}
