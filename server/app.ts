import { Router } from '@koa/router';
import Koa, { type Middleware } from 'koa';
import type { Logger } from 'pino';
import type { Brand } from '../components/rules/brand.js';
import { serveArcadeBrand } from './brands/served.js';
import type { Config } from './config.js';
import { Allowances } from './http/allowances.js';
import { boundAnswers } from './http/answers.js';
import { anyOrigin } from './http/any-origin.js';
import { answerAndLog } from './http/errors.js';
import { shareFairly } from './http/fairness.js';
import { keepOutOfSearch, onWrites, sameOriginOnly } from './http/guards.js';
import { hostCookies } from './http/host-cookies.js';
import { lanOrigins } from './http/lan.js';
import { languagePrefix, readLanguages } from './http/languages.js';
import { Links } from './http/links.js';
import { Pages } from './http/pages.js';
import { sessions } from './http/session.js';
import { Refusal } from './refusal.js';
import { accountRoutes } from './routes/accounts.js';
import { arcadeBrandFiles, brandRoutes, openBrandRoutes } from './routes/brands.js';
import { deckRoutes, openDeckRoutes } from './routes/decks.js';
import { gameScripts } from './routes/game-scripts.js';
import { linkPages, oEmbedRoute } from './routes/links.js';
import { meRoutes } from './routes/me.js';
import { moderationRoutes } from './routes/moderation.js';
import { offlineRoutes } from './routes/offline.js';
import { operatorRoutes } from './routes/operator.js';
import { memberRoutes } from './routes/rooms/members.js';
import { ownerRoutes } from './routes/rooms/owner.js';
import { scoreRoutes } from './routes/scores.js';
import { sharedBoard } from './routes/shared-board.js';
import { moderatorsPage, siteRoutes } from './routes/site.js';
import { Leaderboards } from './use-cases/leaderboards.js';
import { RoomAccess } from './use-cases/rooms/access.js';
import type { Services } from './use-cases/services.js';

export interface AppOptions extends Pick<
  Config,
  'publicUrl' | 'trustProxy' | 'matchUpSprites' | 'backupDays' | 'mail'
> {
  readonly services: Services;
  /** What it listens on. */
  readonly host?: string;
  /** The built site. */
  readonly siteDir: string;
  /** For the whole arcade. */
  readonly brand?: Brand;
  readonly log: Logger;
  readonly onFeedback?: () => void;
}

/** Builds the arcade. Listening is the caller's business. */
export function createApp({ services, siteDir, log, onFeedback, ...config }: AppOptions): Koa {
  // Counting from the right skips whatever addresses the client put in X-Forwarded-For itself.
  const app = new Koa({
    keys: [services.secret],
    proxy: config.trustProxy > 0,
    maxIpsCount: config.trustProxy,
  });
  const brand = config.brand && serveArcadeBrand(config.brand);
  const pages = new Pages(siteDir, { ...config, ...services }, brand);
  const languages = readLanguages(siteDir);
  const { session, findPlayer } = sessions(app, services);
  const allowances = new Allowances(services.limits);
  const leaderboards = new Leaderboards(services);
  const access = new RoomAccess(services);
  const linking = {
    services,
    access,
    pages,
    languages,
    links: new Links(siteDir, services.catalogue, brand),
    publicUrl: config.publicUrl,
  };

  const router = new Router({ strict: true, sensitive: true });
  router.use((ctx, next) => {
    ctx.set('Cache-Control', 'no-store');
    return next();
  });
  operatorRoutes(router, services, onFeedback);
  accountRoutes(router, services, session, allowances);
  // Every route from here on has the session.
  router.use(session);
  scoreRoutes(router, services, leaderboards, allowances);
  meRoutes(router, services);
  moderationRoutes(router, services);
  moderatorsPage(router, pages);
  deckRoutes(router, services, allowances);
  brandRoutes(router, services, allowances);
  ownerRoutes(router, services, { access, allowances, languages, lanOriginFor: lanOrigins(config) });

  const open = new Router({ strict: true, sensitive: true });
  openDeckRoutes(open, services);
  openBrandRoutes(open, services);
  memberRoutes(open, services, { access, allowances, languages, findPlayer });
  oEmbedRoute(open, linking);
  shareFairly([router, open], allowances);

  const refuseTheRest: Middleware = (ctx) => {
    const routes = [open, router].flatMap((each) => each.match(ctx.path, ctx.method).path);
    const allowed = new Set(routes.flatMap(({ methods }) => methods));
    if (pages.has(ctx.path) && ctx.method !== 'GET') allowed.add('GET').add('HEAD');
    if (!allowed.size) throw new Refusal('not-found');
    ctx.set('Allow', [...allowed].join(', '));
    throw new Refusal('method-not-allowed');
  };

  // What reaches here is a connection that broke in mid-answer.
  app.on('error', (error: Error) => log.debug({ fault: error.message }));
  app
    .use(boundAnswers)
    .use(hostCookies)
    .use(answerAndLog(pages, log))
    .use(languagePrefix(languages))
    .use(keepOutOfSearch)
    .use(sharedBoard(leaderboards, services.now))
    .use(linkPages(linking))
    .use(gameScripts(services.catalogue.scripts))
    .use(siteRoutes(siteDir, pages, services.now))
    .use(arcadeBrandFiles(brand))
    .use(offlineRoutes(siteDir, pages, brand))
    .use(anyOrigin(open))
    .use(onWrites(sameOriginOnly(config.publicUrl)))
    .use(router.routes())
    .use(refuseTheRest);
  return app;
}
