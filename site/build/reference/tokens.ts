import { readThemes, readTokens, type Token, tokenTable } from '../../../components/build/tokens.js';
import { listGames } from '../../../components/build/games.js';
import type { EditorData, TokenRow } from '../../pages/reference/page-data.js';
import { say } from '../phrases.js';
import { type ReferencePage, sentenceCase, slug } from './page.js';

/** A CSS property that takes each type of token, to check an edit against. */
const PROPERTIES: Readonly<Record<string, string>> = {
  color: 'color',
  dimension: 'width',
  duration: 'transition-duration',
  cubicBezier: 'transition-timing-function',
  fontFamily: 'font-family',
  shadow: 'box-shadow',
};

export function tokensPage(): ReferencePage & EditorData {
  const tokens = readTokens();
  const table = tokenTable(tokens);
  const games = listGames().map(({ id, element }) => ({ id, element, label: say(`${id}.title`) }));
  const groupOf = ({ name }: Token): string =>
    games.find(({ id }) => name.startsWith(`--pairs-${id}-`))?.label ??
    sentenceCase(name.split('-')[3] ?? '');
  const row = (token: Token): TokenRow => ({
    id: token.name,
    title: token.name,
    text: token.description,
    default: token.value,
    follows: table[token.name.replace('--pairs-', '')]?.[1],
    property: PROPERTIES[token.type] ?? '--value',
  });
  return {
    url: '/elements/tokens/',
    title: 'Tokens and themes',
    text: 'The theme editor: start from a theme or a brand colour, check the contrast, add a name, a logo and a card back, and export a brand file or the CSS.',
    group: 'Start',
    sections: Array.from(new Set(tokens.map(groupOf)), (title) => ({
      id: `tokens-${slug(title)}`,
      title,
      rows: tokens.filter((token) => groupOf(token) === title).map(row),
    })),
    themes: Object.fromEntries(
      Array.from(readThemes(), ([name, own]) => [
        name,
        // The default theme sets nothing.
        name === 'default' ? {} : Object.fromEntries(own.map((token) => [token.name, token.value])),
      ]),
    ),
    games,
  };
}
