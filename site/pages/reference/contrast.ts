import { blend, modeLrgb, modeRgb, useMode, wcagContrast } from 'culori/fn';

useMode(modeRgb);
useMode(modeLrgb);

/** What WCAG AA asks of text. */
export const MIN_CONTRAST = 4.5;

export const colourToken = (name: string): string => `--pairs-color-${name}`;

export const contrast = (text: string, background: string): number =>
  wcagContrast(blend([background, text]), background);

/** The tokens that a token of text is read against. Their names say which: `on-card` is on `card` and its states. */
export function backgroundsOf(text: string, names: readonly string[]): string[] {
  if (text.startsWith(colourToken('text')))
    return names.filter((name) => name.startsWith(colourToken('surface')));
  if (!text.includes('-on-')) return [];
  const background = text.replace('-on-', '-');
  return [background, `${background}-matched`, `${background}-missed`].filter((name) => names.includes(name));
}

export interface Warning {
  readonly text: string;
  readonly background: string;
  readonly ratio: number;
}

/** Each pair of tokens whose text is too faint. `colours` has plain colours, by token. */
export function contrastWarnings(colours: ReadonlyMap<string, string>): Warning[] {
  const names = [...colours.keys()];
  return [...colours]
    .flatMap(([text, colour]) =>
      backgroundsOf(text, names).map((background) => ({
        text,
        background,
        ratio: contrast(colour, colours.get(background) ?? colour),
      })),
    )
    .filter(({ ratio }) => ratio < MIN_CONTRAST);
}
