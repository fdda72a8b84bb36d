import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import MarkdownIt, { type Token } from 'markdown-it';
import { filesIn } from '../../../components/build/files.js';
import { CHAPTERS, readChapter } from '../../../components/build/manual.js';
import type { ReferencePage, Section } from './page.js';

const START = 'site/pages/reference/getting-started.md';
const FOLDER = 'site/pages/reference/guides';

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

const addressOf = (name: string): string => `/elements/guides/${name}/`;

/** As GitHub makes it, so that a link to a heading works in `docs/` and here. */
const headingId = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');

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
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'heading_open') token.attrSet('id', headingId(tokens[at + 1]?.content ?? ''));
  }
  // The CSP refuses a table's inline styles.
  return { html: markdown.renderer.render(tokens, markdown.options, {}).replace(/ style="[^"]*"/g, '') };
}

function section([, heading, , ...body]: Token[]): GuideSection {
  const title = heading?.content.replaceAll('`', '') ?? '';
  return {
    id: headingId(title),
    title,
    text: body.flatMap(({ type, content }) => (type === 'inline' ? content : [])).join(' '),
    code: body.flatMap(({ type, content }) => (type === 'fence' ? content : [])).join(' '),
    blocks: splitBefore(body, (token, before) => isFence(token) || isFence(before)).map(block),
  };
}

function parseGuide(url: string, source: string): Guide {
  const tokens = markdown.parse(source, {});
  const [top, ...sections] = splitBefore(
    tokens,
    ({ type, tag }) => type === 'heading_open' && tag === 'h2',
  ).map(section);
  if (!top || tokens[0]?.tag !== 'h1') throw new Error(`The guide ${url} must open with its title.`);
  return { url, group: 'Guides', title: top.title, text: top.text ?? '', introduction: top.blocks, sections };
}

export function readGuides(): Guide[] {
  const read = (path: string): string => readFileSync(path, 'utf8');
  return [
    { ...parseGuide('/elements/', read(START)), group: 'Start' },
    ...CHAPTERS.map((chapter) => parseGuide(addressOf(chapter), readChapter(chapter, addressOf))),
    ...filesIn(FOLDER).map((file): Guide => ({
      ...parseGuide(addressOf(basename(file, '.md').replace(/^\d+-/, '')), read(`${FOLDER}/${file}`)),
      group: 'In your code',
    })),
  ];
}
