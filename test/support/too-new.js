import compat from '@mdn/browser-compat-data' with { type: 'json' };
import packageJson from '../../package.json' with { type: 'json' };

const OLDEST = packageJson.browserslist.map((entry) => entry.replace('ios_saf', 'safari_ios').split(' '));

const isTooNew = ({ __compat }) =>
  OLDEST.some(([browser, oldest]) =>
    [__compat.support[browser]]
      .flat()
      .every(({ version_added }) => !(parseFloat(String(version_added).replace('≤', '')) <= oldest)),
  );

const GLOBALS = { ...compat.api, ...compat.javascript.builtins };

/** Each `[object, member]` of the platform that one of the oldest supported browsers lacks, by MDN's data. */
export const TOO_NEW = Object.entries({ ...GLOBALS, window: GLOBALS }).flatMap(([object, members]) =>
  Object.entries(members)
    .filter(([member, data]) => member !== '__compat' && data.__compat && isTooNew(data))
    .map(([member]) => [object, member]),
);

/** The same for the functions of CSS. */
export const TOO_NEW_IN_CSS = Object.entries({ ...compat.css.types, ...compat.css.types.color }).flatMap(
  ([name, data]) => (name !== '__compat' && data.__compat && isTooNew(data) ? name : []),
);
