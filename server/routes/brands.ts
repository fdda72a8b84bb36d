import type { Router } from '@koa/router';
import type { Middleware } from 'koa';
import { BRAND_LIMITS } from '../../components/rules/brand.js';
import type { ArcadeBrand } from '../brands/served.js';
import type { Allowances } from '../http/allowances.js';
import { sendUpload } from '../http/files.js';
import { body } from '../http/input.js';
import { currentPlayer, requirePlayer } from '../http/session.js';
import {
  findBrandFile,
  findServedFile,
  ownBrands,
  removeBrand,
  replaceBrand,
  storeBrand,
} from '../use-cases/brands.js';
import type { Services } from '../use-cases/services.js';
import { makersOnly } from './decks.js';

const BRAND = '/api/brands/:id';

/** The files of the `BRAND` setting's brand. */
export const arcadeBrandFiles =
  (brand?: ArcadeBrand): Middleware =>
  async (ctx, next) => {
    const file = ['GET', 'HEAD'].includes(ctx.method) && brand?.files.get(ctx.path);
    if (file) sendUpload(ctx, file);
    else await next();
  };

/** For whoever has the id. */
export function openBrandRoutes(router: Router, services: Services): void {
  router.get(BRAND, async (ctx) => {
    const { digest, file } = await findBrandFile(services, ctx.params.id ?? '');
    ctx.set('Cache-Control', 'no-cache');
    ctx.etag = digest;
    ctx.type = 'json';
    ctx.body = file;
    if (ctx.fresh) ctx.status = 304;
  });

  router.get(`${BRAND}/:digest/:name`, async (ctx) => {
    const { id = '', digest = '', name = '' } = ctx.params;
    sendUpload(ctx, await findServedFile(services, id, digest, name));
  });
}

/** On the session. */
export function brandRoutes(router: Router, services: Services, { uploads }: Allowances): void {
  const file = body('json', BRAND_LIMITS.fileKilobytes * 1024, uploads);

  router.post('/api/brands', makersOnly(services), file, async (ctx) => {
    ctx.body = await storeBrand(services, requirePlayer(ctx), ctx.request.body);
  });

  router.get('/api/brands', async (ctx) => {
    ctx.body = await ownBrands(services, currentPlayer(ctx));
  });

  router.put(BRAND, makersOnly(services), file, async (ctx) => {
    ctx.body = await replaceBrand(services, requirePlayer(ctx), ctx.params.id ?? '', ctx.request.body);
  });

  router.delete(BRAND, async (ctx) => {
    await removeBrand(services, requirePlayer(ctx), ctx.params.id ?? '');
    ctx.status = 204;
  });
}
