// The sentences of the privacy page that depend on how this arcade is set up.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatMessage, formatNumber, type Values } from '../../components/elements/core/message.js';
import { COOKIE_LIFETIME_MS } from '../../components/rules/profile.js';
import type { Config } from '../config.js';
import {
  DAY,
  MEGABYTE,
  MINUTE,
  MODERATION_LOG_LIFETIME_MS,
  RECOVERY_COOKIE_MS,
  REVISION_LIFETIME_MS,
  ROOM_LIMITS,
  UNUSED_MEDIUM_MS,
} from '../limits.js';
import type { Services } from '../use-cases/services.js';
import type { Fills } from './shells.js';

type Book = Readonly<Record<string, string>>;

export type PrivacySettings = Pick<Services, 'registration' | 'makers' | 'limits'> &
  Pick<Config, 'mail' | 'matchUpSprites' | 'backupDays'>;

function wordSettings(settings: PrivacySettings, language: string, book: Book): Fills {
  const { registration, makers, limits, mail, matchUpSprites, backupDays } = settings;
  const say = (key: string, values: Values = {}): string => formatMessage(book[key] ?? '', values, language);
  const count = (value: number, unit: string): string =>
    formatNumber(value, language, { style: 'unit', unit, unitDisplay: 'long' });
  const time = (ms: number): string => (ms < DAY ? count(ms / MINUTE, 'minute') : count(ms / DAY, 'day'));
  const counterMs = Math.max(limits.guessesByAddress.windowMs, limits.feedbackByAddress.windowMs);
  return {
    whoRegisters: say(`registration-${registration}`),
    sessions: say('sessions', { time: time(COOKIE_LIFETIME_MS) }),
    whoMakes: say(`makers-${makers}`),
    idleRooms: say('idleRooms', { time: time(ROOM_LIMITS.idleDays * DAY) }),
    decks: say('decks', { time: time(UNUSED_MEDIUM_MS) }),
    revisions: say('revisions', { time: time(REVISION_LIFETIME_MS) }),
    storage: say('storage', { most: limits.storageBytes / MEGABYTE }),
    moderationLog: say('moderationLog', { time: time(MODERATION_LOG_LIFETIME_MS) }),
    feedback: say(mail ? 'feedbackMailed' : 'feedbackNotMailed'),
    counters: say('counters', { time: time(counterMs) }),
    otherSites: matchUpSprites ? say('sprites', { host: new URL(matchUpSprites).host }) : say('noOtherSites'),
    cookies: say('cookies', { time: time(COOKIE_LIFETIME_MS), codeTime: time(RECOVERY_COOKIE_MS) }),
    backups: backupDays ? say('backups', { time: time(backupDays * DAY) }) : say('backupsUnknown'),
  };
}

/** The text for the page's slots, by language. */
export function privacyFills(siteDir: string, settings: PrivacySettings): Map<string, Fills> {
  const books = JSON.parse(readFileSync(join(siteDir, 'privacy.json'), 'utf8')) as Record<string, Book>;
  return new Map(
    Object.entries(books).map(([code, book]) => [
      code,
      wordSettings(settings, code, { ...books.en, ...book }),
    ]),
  );
}
