import { randomBytes } from 'node:crypto';
import type Koa from 'koa';
import type { Logger } from 'pino';
import { createApp } from './app.js';
import { loadBrand } from './brands/check.js';
import { showProgress } from './commands/progress.js';
import type { Config } from './config.js';
import { loadCatalogue } from './games/load.js';
import { LIMITS, MINUTE } from './limits.js';
import { openStore } from './store/store.js';
import { mailFeedback } from './use-cases/feedback.js';
import { clearExpired } from './use-cases/housekeeping.js';
import type { Services } from './use-cases/services.js';

export interface Arcade {
  /** An app for the site as it is built now. */
  createApp(siteDir: string): Koa;
  close(): Promise<void>;
}

/** Opens the store, and starts the chores that run beside requests, with the real clock and real seeds. */
export async function openArcade(config: Config, log: Logger, limits = LIMITS): Promise<Arcade> {
  // First, so that a bad brand or module leaves the store untouched.
  const brand = config.brandFile === undefined ? undefined : loadBrand(config.brandFile);
  const catalogue = await loadCatalogue(config.extraGames);
  const store = await openStore(config, {
    dates: { timeZone: config.timeZone, now: Date.now() },
    showProgress,
  });
  const services: Services = {
    catalogue,
    store,
    limits: { ...limits, storageBytes: config.storageBytes },
    makers: config.makers,
    registration: config.registration,
    now: Date.now,
    newSeed: () => randomBytes(16).toString('base64url'),
    secret: config.sessionSecret ?? store.secret,
  };
  const mailer = config.mail && (await import('./mailer.js')).createMailer(config.mail);

  const attempt = (chore: string, work: Promise<void> | undefined): void => {
    work?.catch((error: unknown) => log.warn({ chore, fault: String(error) }));
  };
  const sendMail = (): void => attempt('mail', mailer && mailFeedback(services, mailer));
  const doChores = (): void => {
    attempt('clear', clearExpired(services));
    sendMail();
  };
  doChores();
  const timer = setInterval(doChores, MINUTE);

  return {
    createApp: (siteDir) => createApp({ ...config, brand, services, siteDir, log, onFeedback: sendMail }),
    close() {
      clearInterval(timer);
      return store.close();
    },
  };
}
