export const THEMES = ['warm', 'cool', 'pastel'] as const;

export type ChameleonTheme = (typeof THEMES)[number];

const FIFTH = { warm: 'orange', cool: 'purple', pastel: 'pink' } as const;

/** A colour's name, which is both its phrase and its class. */
export type Colour = 'red' | 'blue' | 'yellow' | 'green' | (typeof FIFTH)[ChameleonTheme];

/** The five colours, in the order of their pads. */
export function palette(theme: ChameleonTheme): Colour[] {
  return ['red', 'blue', 'yellow', 'green', FIFTH[theme]];
}

export const colourOf = (pad: number, theme: ChameleonTheme): Colour => palette(theme)[pad] as Colour;

/** Each pad's symbol, on a canvas of 24 by 24: a heart, a drop, a star, a triangle and a moon. */
export const SYMBOLS = [
  'M12 21C-4 11 5-2 12 7c7-9 16 4 0 14z',
  'M12 2c4 5 7 9 7 13A7 7 0 0 1 5 15c0-4 3-8 7-13z',
  'M12 2l3 6.5 7 1-5 5 1 7-6-3.5-6 3.5 1-7-5-5 7-1z',
  'M12 3l10 17H2z',
  'M11 2a10 10 0 1 0 11 12A8 8 0 0 1 11 2z',
];
