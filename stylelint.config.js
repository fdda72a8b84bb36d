// Refuses CSS that is newer than the browsers in package.json. A use that has a fallback says which, in a comment.
import postcss from 'postcss';
import lit from 'postcss-lit';
import { TOO_NEW_IN_CSS } from './test/support/too-new.js';

/** The plugin does not look inside `@container`, so it is shown each one as `@media`. */
const seeingContainers = ({ parse, stringify }) => ({
  stringify,
  parse(source, options) {
    const sheet = parse(source, options);
    sheet.walkAtRules('container', (rule) => void rule.assign({ name: 'media', params: 'all' }));
    return sheet;
  },
});

/** A browser that ignores one of these loses only a finishing touch, or has no need of it. */
const HARMLESS = [
  'properties.forced-color-adjust',
  'properties.resize',
  'properties.text-wrap',
  'properties.-webkit-tap-highlight-color',
  'selectors.-moz-progress-bar',
  'selectors.-webkit-progress-bar',
  'selectors.-webkit-progress-value',
];

export default {
  plugins: ['stylelint-browser-compat'],
  ignoreFiles: ['**/dist/**'],
  customSyntax: seeingContainers(postcss),
  overrides: [{ files: ['**/*.ts'], customSyntax: seeingContainers(lit) }],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    'plugin/browser-compat': [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    // The plugin misses the newest functions, nesting, and `safe` in a shorthand.
    'function-disallowed-list': TOO_NEW_IN_CSS,
    'max-nesting-depth': 0,
    'declaration-property-value-disallowed-list': { '/^place-/': [/\bsafe\b/] },
  },
};
