import { blend, modeLrgb, modeRgb, useMode, wcagContrast } from 'culori/fn';

useMode(modeRgb);
useMode(modeLrgb);

export const colourToken = (name: string): string => `--pairs-color-${name}`;

/** What WCAG AA asks of the main button, and of text. */
export const contrastNeededBy = (token: string): number => (token === colourToken('accent') ? 3 : 4.5);

export const contrast = (text: string, background: string): number =>
  wcagContrast(blend([background, text]), background);

/** The tokens that text, or the main button, is seen against. Their names say which: `on-card` is on `card` and its states. */
export function backgroundsOf(text: string, names: readonly string[]): string[] {
  if (text.startsWith(colourToken('text')) || text === colourToken('accent'))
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
    .filter(({ text, ratio }) => ratio < contrastNeededBy(text));
}
