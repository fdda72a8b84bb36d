import { Readable } from 'node:stream';
import type { Router } from '@koa/router';
import { z } from 'zod';
import { browserTag } from '../http/cookies.js';
import { isLight } from '../http/fairness.js';
import { body, read } from '../http/input.js';
import { playersOnly } from '../http/players-only.js';
import { currentLogin, currentPlayer, requirePlayer, signIn, signOut } from '../http/session.js';
import type { Presence, RecoveryCode } from '../../components/protocol/arcade.js';
import { changePassword, rememberBrowser } from '../use-cases/accounts.js';
import {
  changeSettings,
  describePlayer,
  dismissRenameNotice,
  removePlayer,
  describeSession,
} from '../use-cases/profiles.js';
import { replaceRecoveryCode } from '../use-cases/recovery.js';
import type { Services } from '../use-cases/services.js';
import { personalData, statistics } from '../use-cases/statistics.js';

const MOST_SETTINGS = 20;

const passwordChange = z.strictObject({ current: z.string().default(''), password: z.string() });

const settings = z
  .record(z.string().max(40), z.union([z.string().max(40), z.number(), z.boolean()]))
  .refine((all) => Object.keys(all).length <= MOST_SETTINGS, `must have at most ${MOST_SETTINGS} settings`);

/** The caller's own profile. */
export function meRoutes(router: Router, services: Services): void {
  router.get('/api/session', isLight, async (ctx) => {
    const player = currentPlayer(ctx);
    const own = player ? await describeSession(services, player) : { settings: {}, bests: {} };
    ctx.body = { player: currentLogin(ctx) ?? null, ...own } satisfies Presence;
  });

  router.get('/api/me', isLight, async (ctx) => {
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
    await rememberBrowser(services, player, browserTag(ctx, services.now()));
    ctx.status = 204;
  });

  router.post('/api/me/recovery-code', playersOnly, body('json'), async (ctx) => {
    const { password } = read(z.strictObject({ password: z.string() }), ctx.request.body);
    const recoveryCode = await replaceRecoveryCode(services, requirePlayer(ctx), password);
    ctx.body = { recoveryCode } satisfies RecoveryCode;
  });

  router.delete('/api/me/rename-notice', async (ctx) => {
    await dismissRenameNotice(services, requirePlayer(ctx));
    ctx.status = 204;
  });

  router.delete('/api/me', async (ctx) => {
    await removePlayer(services, requirePlayer(ctx));
    await signOut(ctx);
    ctx.status = 204;
  });
}
