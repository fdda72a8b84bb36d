import type { Router } from '@koa/router';
import { z } from 'zod';
import { body, read } from '../http/input.js';
import { playersOnly } from '../http/players-only.js';
import { moderatorsOnly, requirePlayer } from '../http/session.js';
import { MOST_MODERATED } from '../limits.js';
import { listCases, moderate, readLog, report, undo } from '../use-cases/moderation.js';
import type { Services } from '../use-cases/services.js';

const id = z.int().min(1);
const idText = z.coerce.number().pipe(id);

const caseQuery = z.object({
  list: z.enum(['held', 'names', 'top', 'board', 'player']),
  of: z.string().max(200).optional(),
  limit: idText.pipe(z.number().max(MOST_MODERATED)).default(50),
  after: z.string().optional(),
});

const action = z.strictObject({
  action: z.enum(['release', 'void', 'rename', 'ban', 'unban', 'dismiss']),
  ids: z.array(id).min(1).max(MOST_MODERATED),
  name: z.string().optional(),
});

export function moderationRoutes(router: Router, services: Services): void {
  router.post('/api/reports', playersOnly, body('json'), async (ctx) => {
    const player = requirePlayer(ctx);
    await report(services, read(z.strictObject({ gameId: id }), ctx.request.body).gameId, player);
    ctx.status = 204;
  });

  router.get('/api/moderation/cases', moderatorsOnly, async (ctx) => {
    ctx.body = await listCases(services, read(caseQuery, ctx.query));
  });

  router.post('/api/moderation/actions', moderatorsOnly, body('json'), async (ctx) => {
    ctx.body = await moderate(services, read(action, ctx.request.body), requirePlayer(ctx));
  });

  router.get('/api/moderation/log', moderatorsOnly, async (ctx) => {
    ctx.body = await readLog(services, read(z.object({ after: idText.optional() }), ctx.query).after);
  });

  router.post('/api/moderation/log/:id/undo', moderatorsOnly, async (ctx) => {
    ctx.body = await undo(services, read(z.object({ id: idText }), ctx.params).id, requirePlayer(ctx));
  });
}
