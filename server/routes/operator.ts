import type { Router } from '@koa/router';
import { z } from 'zod';
import { isLight } from '../http/fairness.js';
import { body, read } from '../http/input.js';
import { addressOf } from '../http/network.js';
import { leaveFeedback, MOST_FEEDBACK_CHARACTERS } from '../use-cases/feedback.js';
import { checkHealth } from '../use-cases/housekeeping.js';
import type { Services } from '../use-cases/services.js';

const feedback = z.strictObject({
  message: z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(MOST_FEEDBACK_CHARACTERS, `must be at most ${MOST_FEEDBACK_CHARACTERS} characters`)
    .refine((message) => !message.includes('\0'), 'must not contain a null character'),
});

/** What reaches whoever runs the arcade. */
export function operatorRoutes(router: Router, services: Services, onFeedback?: () => void): void {
  router.post('/api/feedback', body('json'), async (ctx) => {
    await leaveFeedback(services, read(feedback, ctx.request.body).message, addressOf(ctx));
    onFeedback?.();
    ctx.status = 204;
  });

  router.get('/healthz', isLight, async (ctx) => {
    await checkHealth(services);
    ctx.body = { status: 'ok' };
  });
}
