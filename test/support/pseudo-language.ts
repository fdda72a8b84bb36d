// A language whose letters are the wide forms of the English ones, so that any plain word has bypassed the phrases.
import { PLACEHOLDER, PLURAL_FORM } from '../../components/elements/core/message.js';

/** Hebrew's code: it runs right to left, and its dates have no Latin letters. */
export const PSEUDO = 'he';

export const widen = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

function pseudoPhrase(phrase) {
  const pieces = new RegExp(`${PLACEHOLDER.source}|[a-zA-Z]+`, 'g');
  return phrase.replace(pieces, (piece, name, _kind, forms) => {
    if (!name) return widen(piece);
    if (!forms) return piece;
    return `{${name}, plural,${forms.replace(PLURAL_FORM, (_, form, text) => `${form} {${pseudoPhrase(text)}}`)}}`;
  });
}

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

export const pseudoBooks = (english) => mapValues(english, (book) => mapValues(book, pseudoPhrase));

/** The texts and labels under a root, shown or not, that have a plain word. It can be sent to a page as it is. */
export function plainWords(root = document.documentElement) {
  const LABELS = [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'aria-roledescription',
    'alt',
    'title',
    'placeholder',
  ];
  // A language's own name is in that language, and an address is in none. A preview is hidden until its phrases come.
  const EXEMPT =
    'script, style, noscript, a[lang], option[lang], [translate=no], .shared-link, #preview[hidden]';
  function* texts(node) {
    if (node.nodeType === Node.TEXT_NODE) yield node.data;
    if (node.matches?.(EXEMPT)) return;
    // A browser that has no name for a language gives its code.
    if (node.localName === 'option' && node.text === node.getAttribute('value')) return;
    if (node.matches?.('meta[name=description]')) yield node.content;
    for (const name of LABELS) yield node.getAttribute?.(name) ?? '';
    for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) yield* texts(child);
  }
  return [...new Set(texts(root))].filter((text) => /[a-z]{2}/i.test(text)).map((text) => text.trim());
}
