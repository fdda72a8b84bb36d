import { translated } from '../../../components/elements/core/language.js';
import { formatMessage } from '../../../components/elements/core/message.js';
import type { Say } from '../../../components/kit/index.js';

/** The page's language, for `Intl`. */
export const LANGUAGE = document.documentElement.lang;

/** The arcade's English is British, which puts the day first. */
export const DATE_LANGUAGE = LANGUAGE === 'en' ? 'en-GB' : LANGUAGE;

/** What the addresses of its pages start with. Links are made by `arcade.url`, which adds this. */
export const PREFIX = LANGUAGE === 'en' ? '' : `/${LANGUAGE}`;

const OUR_NAME = 'Pairs Arcade';

/** A brand's name takes the place of ours. It may be empty. */
export const ARCADE_NAME = document.documentElement.dataset.brandName ?? OUR_NAME;

/** The phrases of a page's `phrases.json`, or of `site/phrases/<book>.json`, in the page's language. */
export function sayFrom<Key extends string>(book: string, english: Readonly<Record<Key, string>>): Say<Key> {
  return (key, values = {}) => {
    const own = translated(LANGUAGE, book, key);
    const phrase = (own ?? english[key]).replace(ARCADE_NAME ? OUR_NAME : ` · ${OUR_NAME}`, '{arcade}');
    return formatMessage(phrase, { arcade: ARCADE_NAME, ...values }, own ? LANGUAGE : 'en');
  };
}
