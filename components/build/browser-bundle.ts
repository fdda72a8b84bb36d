/** What every bundle for the browser is built with. */
export const BROWSER_BUNDLE = {
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  charset: 'utf8',
} as const;
