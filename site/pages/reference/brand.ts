import { clampChroma, formatHex, modeOklch, type Oklch, useMode } from 'culori/fn';
import { contrast, core, groundsOf, LEAST_CONTRAST } from './contrast.js';

const oklch = useMode(modeOklch);

/** These take the brand colour as it is. */
const BRANDED = ['brand', 'accent', 'card-back'].map(core);
/** These take its hue, and keep the theme's lightness: a dark theme stays dark. */
const TINTED = ['surface', 'surface-raised', 'border', 'outline', 'text', 'text-muted', 'text-highlight'].map(
  core,
);
const STEP = 0.01;

const hex = (colour: Oklch): string => formatHex(clampChroma(colour, 'oklch'));

/** The nearest colour of the same hue that reads on all of the grounds. */
function readable(colour: Oklch, grounds: readonly string[]): string {
  const worst = (text: string): number => Math.min(...grounds.map((ground) => contrast(text, ground)));
  const [step, extreme] = worst('#ffffff') > worst('#000000') ? [STEP, '#ffffff'] : [-STEP, '#000000'];
  for (let { l } = colour; l >= 0 && l <= 1; l += step) {
    const text = hex({ ...colour, l });
    if (worst(text) >= LEAST_CONTRAST) return text;
  }
  return extreme;
}

/** What to change in a theme's plain colours for them to follow its brand colour, with every text still readable. */
export function brandColours(theme: ReadonlyMap<string, string>): Record<string, string> {
  const own = oklch(theme.get(core('brand')));
  if (!own) return {};
  const brand = formatHex(own);
  const tinted = (name: string): Oklch => {
    const { l, c } = oklch(theme.get(name)) ?? own;
    return { ...own, l, c: Math.min(c, own.c) };
  };
  const changes = new Map([
    ...BRANDED.map((name) => [name, brand] as const),
    ...TINTED.map((name) => [name, hex(tinted(name))] as const),
    [core('card-pattern'), readable(own, [brand])],
  ]);
  for (const [name, colour] of theme) {
    const grounds = groundsOf(name, [...theme.keys()]).flatMap((ground) => changes.get(ground) ?? []);
    if (!grounds.length) continue;
    const start = name.includes('-on-') ? tinted(name) : (oklch(changes.get(name) ?? colour) ?? own);
    changes.set(name, readable(start, grounds));
  }
  return Object.fromEntries(changes);
}
