// The words that a designer may search for where the reference has another.
import { LANGUAGES } from '../languages.js';

const languageNames = LANGUAGES.flatMap(({ code }) =>
  ['en', code].map((language) => new Intl.DisplayNames(language, { type: 'language' }).of(code)),
);

/** By a pattern for our word. Whatever has that in its title is found by these too. */
const OTHER_WORDS: Readonly<Record<string, string>> = {
  // Looks
  radius: 'border radius rounded corners square sharp curved',
  'colou?r': 'color colour palette hex',
  'color-surface$': 'background paper',
  'color-accent$': 'primary secondary button cta',
  'color-backdrop': 'overlay scrim',
  'font(?!-size)': 'typeface typography family serif webfont google',
  'font-size': 'text type scale bigger smaller',
  space: 'spacing padding margin gap gutter',
  shadow: 'box drop elevation depth',
  'duration|easing': 'animation transition motion speed',
  'size-border': 'stroke width thickness',
  'size-game': 'height width responsive resize',
  themes: 'css variables custom properties skin scheme palette figma design contrast accessibility a11y wcag',
  'brand(s|ing)?$': 'white label logo favicon identity corporate customise customize rebrand sponsor client',
  '^parts$': 'css selector shadow dom override styling',
  'dark mode': 'night light scheme theme',
  // Words
  '^languages$': `translation translate localisation localization i18n l10n locale rtl ${languageNames.join(' ')}`,
  '^wording$': 'copy text labels strings microcopy rename',
  // Elements
  '<pairs-field>': 'form input textbox checkbox radio select dropdown label validation',
  '<pairs-dialog>': 'modal popup overlay lightbox',
  '<pairs-toast>': 'notification snackbar alert banner',
  '<pairs-navbar>': 'header menu navigation',
  '<pairs-progress>': 'spinner loader loading meter bar',
  '<pairs-icon>': 'svg glyph symbol',
  '<pairs-chart>': 'graph plot',
  '<pairs-board>': 'memory concentration matching',
  'emoji-': 'avatar character',
  leaderboard: 'high scores highscore scoreboard ranking',
  'card-back': 'reverse cover image',
  muted$: 'sound audio music volume silent',
  // What happens
  '^pairs-over$': 'score event result finish complete end win callback onpairs listener',
  '^pairs-start$': 'begin callback listener',
  '^results': 'score prize reward voucher coupon threshold win',
  analytics: 'tracking metrics statistics conversion google tag manager gtm ga4 matomo plausible',
  '^embed': 'iframe share cms wordpress squarespace wix webflow shopify notion moodle google sites',
  '^decks$': 'own custom images photos pictures content flashcards',
  '^rooms$': 'multiplayer competition tournament contest classroom event kiosk qr',
  '^react$': 'next.js nextjs remix gatsby jsx',
  '^vue$': 'nuxt',
  '^svelte$': 'sveltekit',
  '^pre-rendering$': 'ssr ssg server side static',
};

export const otherWordsFor = (title: string): string[] =>
  Object.entries(OTHER_WORDS).flatMap(([ours, others]) => (new RegExp(ours, 'i').test(title) ? others : []));
