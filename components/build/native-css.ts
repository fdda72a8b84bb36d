import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accessStyles } from '../styles/base.styles.js';
import { buttonStyles } from '../styles/button.styles.js';
import { withTokenDefaults } from '../styles/css.js';
import { printStyles } from '../styles/print.styles.js';
import { COMPONENTS } from './files.js';

/** What `.button` stands for in a page with forms. */
const ANY_BUTTON = ":is(.button, button, input:where([type='submit'], [type='reset'], [type='button']))";

const sheet = (name: string): string =>
  withTokenDefaults(readFileSync(join(COMPONENTS, `styles/native/${name}.css`), 'utf8'));

/** `native.css`, which gives a page's own text, links and controls the elements' look. A page may go without parts. */
export function nativeCss({ forms = true, print = true } = {}): string {
  const buttons = buttonStyles.cssText + sheet('buttons');
  return [
    accessStyles.cssText,
    sheet('text'),
    forms ? (buttons + sheet('forms')).replaceAll('.button', ANY_BUTTON) : buttons,
    print ? printStyles.cssText : '',
  ].join('');
}
