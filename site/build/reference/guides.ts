import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import MarkdownIt, { type Token } from 'markdown-it';
import { filesIn } from '../../../components/build/files.js';
import { type ReferencePage, type Section, slug } from './page.js';

const START = 'site/pages/reference/getting-started.md';
const FOLDER = 'site/pages/reference/guides';
/** Chapters of the manual that are guides too. */
const FROM_MANUAL = ['docs/write-a-game.md'];

/** A fence opens with its language, and then with `live` to be shown running or with the name of its file. */
export interface Listing {
  readonly code: string;
  readonly language: string;
  readonly isLive: boolean;
  readonly file?: string;
}

type Block = Listing | { readonly html: string };

interface GuideSection extends Section {
  readonly blocks: readonly Block[];
}

export interface Guide extends ReferencePage {
  readonly introduction: readonly Block[];
  readonly sections: readonly GuideSection[];
}

const markdown = new MarkdownIt();

/** Splits a list before each token that passes the test. */
function splitBefore(tokens: readonly Token[], isStart: (token: Token, before: Token) => boolean): Token[][] {
  const starts = tokens.flatMap((token, at) => (!at || isStart(token, tokens[at - 1] as Token) ? at : []));
  return starts.map((start, index) => tokens.slice(start, starts[index + 1]));
}

const isFence = ({ type, level }: Token): boolean => type === 'fence' && level === 0;

function block(tokens: Token[]): Block {
  const [first] = tokens;
  if (first && isFence(first)) {
    const [language = '', label] = first.info.split(' ');
    const isLive = label === 'live';
    return { code: first.content, language, isLive, file: isLive ? undefined : label };
  }
  // The manual's links to its neighbours lead nowhere on the site, and the CSP refuses a table's inline styles.
  const html = markdown.renderer.render(tokens, markdown.options, {});
  return { html: html.replace(/<a href="(?![/#]|https:)[^>]*>(.*?)<\/a>| style="[^"]*"/gs, '$1') };
}

function section([, heading, , ...body]: Token[]): GuideSection {
  const title = heading?.content.replaceAll('`', '') ?? '';
  return {
    id: slug(title),
    title,
    text: body.flatMap(({ type, content }) => (type === 'inline' ? content : [])).join(' '),
    blocks: splitBefore(body, (token, before) => isFence(token) || isFence(before)).map(block),
  };
}

export function readGuide(path: string): Guide {
  const tokens = markdown.parse(readFileSync(path, 'utf8'), {});
  const [top, ...sections] = splitBefore(
    tokens,
    ({ type, tag }) => type === 'heading_open' && tag === 'h2',
  ).map(section);
  if (!top || tokens[0]?.tag !== 'h1') throw new Error(`${path} must open with its title.`);
  const url = `/elements/guides/${basename(path, '.md').replace(/^\d+-/, '')}/`;
  return { url, group: 'Guides', title: top.title, text: top.text ?? '', introduction: top.blocks, sections };
}

export function readGuides(): Guide[] {
  const paths = [...filesIn(FOLDER).map((file) => `${FOLDER}/${file}`), ...FROM_MANUAL];
  return [{ ...readGuide(START), url: '/elements/', group: 'Start' }, ...paths.map(readGuide)];
}
