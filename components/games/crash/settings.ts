export const CHOICES = {
  muted: [false, true],
  playerTheme: ['jellies', 'robots', 'cats', 'ninjas', 'dice'],
  deviceTheme: ['coral', 'mint', 'lemon', 'lilac', 'retro'],
} as const;

export type CrashSettings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export type ThemeKind = 'playerTheme' | 'deviceTheme';

/** The theme after the chosen one, or before it, going round at the ends. */
export function neighbour<Kind extends ThemeKind>(
  settings: CrashSettings,
  kind: Kind,
  direction: 1 | -1,
): CrashSettings[Kind] {
  const themes: readonly string[] = CHOICES[kind];
  return themes.at((themes.indexOf(settings[kind]) + direction) % themes.length) as CrashSettings[Kind];
}
