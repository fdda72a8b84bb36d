import Prism from 'prismjs';

/** Code as HTML, with a class on each of its tokens. A language that Prism has not loaded is left plain. */
export const highlight = (code: string, language: string): string =>
  Prism.highlight(code, Prism.languages[language] ?? {}, language);
