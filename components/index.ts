// The entry `pairs-elements`: registers every element, and makes the themes available to the page.
import './elements.generated.js';
import { THEMES_CSS } from './styles/tokens.generated.js';

export * from './classes.js';

if (typeof document !== 'undefined') {
  const themes = new CSSStyleSheet();
  themes.replaceSync(THEMES_CSS);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, themes];
}
