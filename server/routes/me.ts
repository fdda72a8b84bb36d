import { Readable } from 'node:stream';
import type { Router } from '@koa/router';
import { z } from 'zod';
import { body, read } from '../http/input.js';
import { playersOnly } from '../http/players-only.js';
import { currentLogin, currentPlayer, requirePlayer, signIn, signOut } from '../http/session.js';
import type { Presence } from '../../components/protocol/arcade.js';
import { changePassword } from '../use-cases/accounts.js';
import { changeSettings, describePlayer, removePlayer, settingsAndBests } from '../use-cases/profiles.js';
import type { Services } from '../use-cases/services.js';
import { personalData, statistics } from '../use-cases/statistics.js';

const MOST_SETTINGS = 20;

const passwordChange = z.strictObject({ current: z.string().default(''), password: z.string() });

const settings = z
  .record(z.string().max(40), z.union([z.string().max(40), z.number(), z.boolean()]))
  .refine((all) => Object.keys(all).length <= MOST_SETTINGS, `must have at most ${MOST_SETTINGS} settings`);

/** The caller's own profile. */
export function meRoutes(router: Router, services: Services): void {
  router.get('/api/session', async (ctx) => {
    const player = currentPlayer(ctx);
    const own = player ? await settingsAndBests(services, player) : { settings: {}, bests: {} };
    ctx.body = { player: currentLogin(ctx) ?? null, ...own } satisfies Presence;
  });

  router.get('/api/me', async (ctx) => {
    ctx.body = await describePlayer(services, requirePlayer(ctx));
  });

  router.get('/api/me/statistics', async (ctx) => {
    ctx.body = await statistics(services, requirePlayer(ctx));
  });

  router.get('/api/me/data', async (ctx) => {
    ctx.body = Readable.from(await personalData(services, requirePlayer(ctx)));
    ctx.attachment('pairs-arcade-data.json');
    ctx.type = 'json';
  });

  router.put('/api/me/settings/:game', playersOnly, body('json'), async (ctx) => {
    const player = requirePlayer(ctx);
    const all = read(settings, ctx.request.body);
    await changeSettings(services, player, ctx.params.game ?? '', () => all);
    ctx.status = 204;
  });

  router.patch('/api/me/settings/:game', playersOnly, body('json'), async (ctx) => {
    const player = requirePlayer(ctx);
    const changes = read(settings, ctx.request.body);
    ctx.body = await changeSettings(services, player, ctx.params.game ?? '', (before) =>
      read(settings, { ...before, ...changes }),
    );
  });

  router.put('/api/me/password', playersOnly, body('json'), async (ctx) => {
    const player = requirePlayer(ctx);
    await changePassword(services, player, read(passwordChange, ctx.request.body));
    await signIn(ctx, player, services.now());
    ctx.status = 204;
  });

  router.delete('/api/me', async (ctx) => {
    await removePlayer(services, requirePlayer(ctx));
    await signOut(ctx);
    ctx.status = 204;
  });
}
