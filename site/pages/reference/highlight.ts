import Prism from 'prismjs';
// Each language adds itself to Prism, and `tsx` needs the two before it.
import 'prismjs/components/prism-bash.js';
import 'prismjs/components/prism-json.js';
import 'prismjs/components/prism-jsx.js';
import 'prismjs/components/prism-typescript.js';
import 'prismjs/components/prism-tsx.js';

/** Code as escaped HTML, with a class on each of its tokens. A language that Prism has not loaded is left plain. */
export const highlight = (code: string, language: string): string =>
  Prism.highlight(code, Prism.languages[language] ?? {}, language);
