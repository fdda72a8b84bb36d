import type { Router } from '@koa/router';
import type { Context, Middleware } from 'koa';
import { z } from 'zod';
import type { Allowances } from '../http/allowances.js';
import { sendUpload } from '../http/files.js';
import { body, read } from '../http/input.js';
import { currentPlayer, requirePlayer } from '../http/session.js';
import { DECK_BYTES, DECK_STORAGE } from '../limits.js';
import { brandDeck, deckJson, ownDecks, removeDeck, storeDeck } from '../use-cases/decks/decks.js';
import { findMedium, freeUnusedMedia, storeMedium } from '../use-cases/decks/media.js';
import { correctDeck, findDeckByCards } from '../use-cases/decks/revisions.js';
import { requireMaker } from '../use-cases/makers.js';
import type { Services } from '../use-cases/services.js';

const branding = z.strictObject({ brand: z.string().nullable() });
const newDeck = branding.partial().extend({ title: z.string().default(''), deck: z.unknown() });
const correction = newDeck.extend({ title: z.string().optional(), revision: z.int().optional() });
const cards = z.object({ digest: z.string().regex(/^\w*$/).optional() });

/** The revision in the ETag that `If-Match` names. A tag that is not this deck's names one that never was. */
function matchedRevision(ctx: Context, id: string): number | undefined {
  const tag = ctx.get('If-Match');
  if (!tag || tag === '*') return undefined;
  const [, taggedId, revision] = /"([\w-]+)\.(\d+)/.exec(tag) ?? [];
  return taggedId === id ? Number(revision) : 0;
}

/** Goes ahead of a large body, which is then read only from someone who may send it. */
export const makersOnly =
  (services: Services): Middleware =>
  async (ctx: Context, next) => {
    await requireMaker(services, currentPlayer(ctx));
    await next();
  };

/** For whoever has the id. */
export function openDeckRoutes(router: Router, services: Services): void {
  router.get('/api/decks/:id', async (ctx) => {
    const deck = await findDeckByCards(services, ctx.params.id ?? '', read(cards, ctx.query).digest);
    // It may be corrected or deleted at any time.
    ctx.set('Cache-Control', 'no-cache');
    ctx.etag = [deck.id, deck.revision, deck.brandId].join('.');
    ctx.type = 'json';
    ctx.body = deckJson(deck);
    if (ctx.fresh) ctx.status = 304;
  });

  router.get('/api/media/:id', async (ctx) => {
    sendUpload(ctx, await findMedium(services, ctx.params.id ?? ''));
  });
}

/** On the session. */
export function deckRoutes(router: Router, services: Services, { uploads }: Allowances): void {
  router.post(
    '/api/media',
    makersOnly(services),
    body('bytes', DECK_STORAGE.mediumBytes, uploads),
    async (ctx) => {
      ctx.body = await storeMedium(services, requirePlayer(ctx), ctx.request.body as Buffer);
    },
  );

  router.delete('/api/media', async (ctx) => {
    await freeUnusedMedia(services, requirePlayer(ctx));
    ctx.status = 204;
  });

  router.post('/api/decks', makersOnly(services), body('json', DECK_BYTES, uploads), async (ctx) => {
    ctx.body = await storeDeck(services, requirePlayer(ctx), read(newDeck, ctx.request.body));
  });

  router.put('/api/decks/:id', makersOnly(services), body('json', DECK_BYTES, uploads), async (ctx) => {
    const id = ctx.params.id ?? '';
    const request = { revision: matchedRevision(ctx, id), ...read(correction, ctx.request.body) };
    ctx.body = await correctDeck(services, requirePlayer(ctx), id, request);
  });

  router.get('/api/decks', async (ctx) => {
    ctx.body = await ownDecks(services, currentPlayer(ctx));
  });

  router.patch('/api/decks/:id', body('json'), async (ctx) => {
    await brandDeck(
      services,
      requirePlayer(ctx),
      ctx.params.id ?? '',
      read(branding, ctx.request.body).brand,
    );
    ctx.status = 204;
  });

  router.delete('/api/decks/:id', async (ctx) => {
    await removeDeck(services, requirePlayer(ctx), ctx.params.id ?? '');
    ctx.status = 204;
  });
}
