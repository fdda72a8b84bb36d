import type { Router } from '@koa/router';
import type { Context, Middleware } from 'koa';
import { z } from 'zod';
import { markBrowser } from '../http/cookies.js';
import { isForFrame, letFrameLeave, SAME_FOR_EVERYONE, showAsEmbed } from '../http/frames.js';
import { read } from '../http/input.js';
import { languageOf, type Languages, prefixOf } from '../http/languages.js';
import { carriedTitle, type Link, type Links, type Subject } from '../http/links.js';
import { addressOf } from '../http/network.js';
import type { Pages } from '../http/pages.js';
import { escapeHtml } from '../http/shells.js';
import { Refusal } from '../refusal.js';
import { findServedBrand } from '../use-cases/brands.js';
import { deckSubject, roomSubject } from '../use-cases/link-subjects.js';
import type { RoomAccess } from '../use-cases/rooms/access.js';
import type { Services } from '../use-cases/services.js';

/** In pixels, each way. */
const FRAME_SIZE = 640;
const PATIENCE_MS = 1000;

const oEmbedQuery = z.object({
  url: z.url(),
  format: z.string().default('json'),
  maxwidth: z.coerce.number().int().positive().default(FRAME_SIZE),
  maxheight: z.coerce.number().int().positive().default(FRAME_SIZE),
});

export interface LinkDependencies {
  readonly services: Services;
  readonly access: RoomAccess;
  readonly links: Links;
  readonly pages: Pages;
  readonly languages: Languages;
  readonly publicUrl?: string;
}

/** The Host header itself: `ctx.host` would believe a client's X-Forwarded-Host. */
const ownOrigin = (ctx: Context, publicUrl?: string): string =>
  publicUrl ? new URL(publicUrl).origin : `${ctx.protocol}://${ctx.get('host').toLowerCase()}`;

function queryOf({ deckId, brandId, picked }: Link): string {
  const query = new URLSearchParams({
    ...(deckId && { deck: deckId }),
    ...(brandId && { brand: brandId }),
    ...picked,
  });
  return query.size ? `?${String(query)}` : '';
}

/** Rejects as the room's or the deck's own route would. */
async function subjectOf(ctx: Context, link: Link, { services, access }: LinkDependencies): Promise<Subject> {
  const { code, deckId, game } = link;
  const stored = code
    ? roomSubject(services, await access.room({ code, address: addressOf(ctx) }))
    : deckId
      ? await deckSubject(services, deckId)
      : undefined;
  const brand =
    (await findServedBrand(services, link.brandId)) ?? (await findServedBrand(services, stored?.brandId));
  return { game, ...stored, brand };
}

/** A page is shown whatever the store says, and however slow it is. Its script then says what is wrong. */
function subjectOrPlain(ctx: Context, link: Link, dependencies: LinkDependencies): Promise<Subject> {
  return new Promise((resolve) => {
    const givePlain = (): void => resolve({ game: link.game });
    const timer = setTimeout(givePlain, PATIENCE_MS);
    void subjectOf(ctx, link, dependencies)
      .then(resolve, givePlain)
      .finally(() => clearTimeout(timer));
  });
}

/** The pages of games, decks and rooms, and their embeds. */
export function linkPages(dependencies: LinkDependencies): Middleware {
  const { links, pages, publicUrl, services } = dependencies;

  return async (ctx, next) => {
    const link = ['GET', 'HEAD'].includes(ctx.method) && links.at(ctx.path, ctx.search);
    if (!link) return next() as Promise<void>;
    const hasOwnEmbed = link.kind === 'deck page' || link.kind === 'room page';
    if (hasOwnEmbed && isForFrame(ctx)) {
      ctx.set({ 'Cache-Control': SAME_FOR_EVERYONE, Vary: 'Sec-Fetch-Dest' });
      return ctx.redirect(link.embed + queryOf(link));
    }

    const subject = await subjectOrPlain(ctx, link, dependencies);
    const origin = ownOrigin(ctx, publicUrl);
    const { title, description, site, picture } = links.preview(subject, languageOf(ctx)?.code);
    const url = origin + prefixOf(ctx) + (link.kind === 'game page' ? ctx.path : ctx.url);
    const show = (): void =>
      pages.show(
        ctx,
        link.route,
        {
          linkTitle: title,
          linkDescription: description,
          linkSite: site,
          linkImage: picture && origin + picture,
          oembed: `${origin}/oembed?url=${encodeURIComponent(url)}`,
        },
        subject.brand,
      );
    if (link.kind === 'embed') return showAsEmbed(ctx, origin, show);
    // Ahead of the first round, which then needs no cookie of its own.
    if (link.kind === 'game page' && !ctx.get('cookie')) markBrowser(ctx, services.now());
    show();
    if (hasOwnEmbed) letFrameLeave(ctx);
  };
}

/** https://oembed.com, for any origin. */
export function oEmbedRoute(router: Router, dependencies: LinkDependencies): void {
  const { links, languages, publicUrl } = dependencies;

  router.get('/oembed', async (ctx) => {
    const { url, format, maxwidth, maxheight } = read(oEmbedQuery, ctx.query);
    if (format !== 'json') return void (ctx.status = 501);
    const origin = ownOrigin(ctx, publicUrl);
    const { host, pathname, search, hash } = new URL(url);
    const language = languages.get(pathname.split('/')[1] ?? '')?.code;
    const prefix = language ? `/${language}` : '';
    const link = origin.endsWith(`//${host}`) && links.at(pathname.slice(prefix.length), search);
    if (!link) throw new Refusal('not-found');
    const carried = link.deckId || link.code || link.kind === 'game page' ? undefined : carriedTitle(hash);
    // A frame would play other cards than the link does.
    if (link.kind === 'deck page' && !link.deckId && carried === undefined) throw new Refusal('unknown-deck');

    const subject = { title: carried, ...(await subjectOf(ctx, link, dependencies)) };
    const { title, site } = links.preview(subject, language);
    const src =
      origin +
      prefix +
      link.embed +
      (link.kind === 'embed' ? search : queryOf(link)) +
      (carried === undefined ? '' : hash);
    const [width, height] = [Math.min(maxwidth, FRAME_SIZE), Math.min(maxheight, FRAME_SIZE)];
    const html = `<iframe src="${escapeHtml(src)}" title="${escapeHtml(title)}" width="${width}" height="${height}" style="border: 0"></iframe>`;
    ctx.body = { version: '1.0', type: 'rich', title, provider_name: site, html, width, height };
  });
}
