import { blend, modeLrgb, modeRgb, useMode, wcagContrast } from 'culori/fn';

useMode(modeRgb);
useMode(modeLrgb);

/** What WCAG AA asks of text. */
export const LEAST_CONTRAST = 4.5;

export const core = (name: string): string => `--pairs-color-${name}`;

export const contrast = (text: string, ground: string): number => wcagContrast(blend([ground, text]), ground);

/** The tokens that a token of text is read against. Their names say which: `on-card` is on `card` and its states. */
export function groundsOf(text: string, names: readonly string[]): string[] {
  if (text.startsWith(core('text'))) return names.filter((name) => name.startsWith(core('surface')));
  if (!text.includes('-on-')) return [];
  const ground = text.replace('-on-', '-');
  return [ground, `${ground}-matched`, `${ground}-missed`].filter((name) => names.includes(name));
}

export interface Warning {
  readonly text: string;
  readonly ground: string;
  readonly ratio: number;
}

/** Each pair of tokens whose text is too faint. `colours` has plain colours, by token. */
export function contrastWarnings(colours: ReadonlyMap<string, string>): Warning[] {
  const names = [...colours.keys()];
  return [...colours]
    .flatMap(([text, colour]) =>
      groundsOf(text, names).map((ground) => ({
        text,
        ground,
        ratio: contrast(colour, colours.get(ground) ?? colour),
      })),
    )
    .filter(({ ratio }) => ratio < LEAST_CONTRAST);
}
