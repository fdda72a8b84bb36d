import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context, Middleware } from 'koa';
import { formatMessage } from '../../components/elements/core/message.js';
import type { Refusal } from '../refusal.js';

type Book = Readonly<Record<string, string>>;

interface Language {
  readonly code: string;
  readonly refusals?: Book;
  readonly nickname?: Book;
  readonly 'made-up'?: Book;
  readonly sheets?: Book;
}

/** The built site's, by code. English is not among them. */
export type Languages = ReadonlyMap<string, Language>;

export function readLanguages(siteDir: string): Languages {
  const built = JSON.parse(readFileSync(join(siteDir, 'languages.json'), 'utf8')) as Record<string, object>;
  return new Map(Object.entries(built).map(([code, books]) => [code, { ...books, code }]));
}

export const languageOf = (ctx: Context): Language | undefined => ctx.state.language as Language | undefined;

/** By a tag such as `pt-BR`: its region's, else its language's. */
export const languageTagged = (languages: Languages, tag = ''): Language | undefined =>
  languages.get(tag) ?? languages.get(tag.replace(/-.*/, ''));

/** What the request's address started with, as in `/fr`. Empty for English. */
export function prefixOf(ctx: Context): string {
  const language = languageOf(ctx);
  return language ? `/${language.code}` : '';
}

/**
 * Any address may start with one of the built site's languages. This takes that off, so that no route need know of
 * it, and puts it back on a redirect.
 */
export function languagePrefix(languages: Languages): Middleware {
  return async (ctx, next) => {
    const [, code = '', rest = ''] = /^\/([^/?]+)\/?(.*)/.exec(ctx.url) ?? [];
    if (!languages.has(code)) return next() as Promise<void>;
    ctx.state.language = languages.get(code);
    ctx.url = `/${rest}`;
    await next();
    const location = ctx.response.get('Location');
    if (location?.startsWith('/')) ctx.set('Location', prefixOf(ctx) + location);
  };
}

/** A refusal's message in the language of the request's address, or else in English. */
export function wordRefusal(ctx: Context, { phrases, values, message }: Refusal): string {
  const language = languageOf(ctx);
  // Pages check a nickname as it is typed, so those phrases are in a book that they have too.
  const own = phrases.map(
    (phrase) => language?.nickname?.[phrase.replace('invalid-name:', '')] ?? language?.refusals?.[phrase],
  );
  if (!language || !own.every((phrase) => phrase !== undefined)) return message;
  return own.map((phrase) => formatMessage(phrase, values, language.code)).join(' ');
}
