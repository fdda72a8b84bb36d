import { translated } from '../../../components/elements/core/language.js';
import { formatMessage } from '../../../components/elements/core/message.js';
import type { Say } from '../../../components/kit/index.js';

/** The phrases of `site/phrases/<book>.json`, in the page's language. */
export function sayFrom<Key extends string>(book: string, english: Readonly<Record<Key, string>>): Say<Key> {
  return (key, values = {}) => {
    const { lang } = document.documentElement;
    const own = translated(lang, book, key);
    return formatMessage(own ?? english[key], values, own ? lang : 'en');
  };
}
