// What an owner may send.
import { z } from 'zod';
import { isTimeZone } from '../../calendar.js';
import { ROOM_LIMITS } from '../../limits.js';

const LINK_LENGTH = 500;
const LATEST_DATE = Date.UTC(9999, 0);

/** Players are sent there, so it can only be a web page, with no user name to pass for its host. */
const link = z
  .url({ protocol: /^https?$/, normalize: true, abort: true, error: 'Expected an http or https address' })
  .max(LINK_LENGTH)
  .regex(/^https?:\/\/[^/@]+\//, 'Expected an address with no user name or password');

const time = z
  .union([z.int(), z.iso.datetime({ offset: true }).transform(Date.parse)], {
    error: 'Expected milliseconds since 1970, or a date and time in ISO 8601 with its offset',
  })
  .pipe(z.int().min(0).max(LATEST_DATE));

const count = z.coerce.number().int().min(0).optional();

export const activityChanges = z.strictObject({ title: z.string().optional(), dueAt: time.nullish() });

export const newActivity = activityChanges.extend({
  game: z.string(),
  options: z.unknown().optional(),
  deck: z.unknown().optional(),
});

export const newRoom = newActivity.extend({
  generatesNames: z.boolean().optional(),
  brand: z.string().nullish(),
});

export const settings = z
  .strictObject({
    title: z.string(),
    link: z.literal('').or(link),
    isLocked: z.boolean(),
    generatesNames: z.boolean(),
    hidesLeaderboard: z.boolean(),
    isClosed: z.boolean(),
    brand: z.string().nullable(),
  })
  .partial();

export const roster = z.strictObject({ names: z.array(z.string()) });
export const renaming = z.strictObject({ name: z.string().optional() });
export const selection = z.strictObject({ ids: z.array(z.int()).min(1).max(ROOM_LIMITS.members).optional() });

export const listQuery = z.object({ activity: count, after: count, limit: count, members: count });

export const sheetQuery = z.object({
  lang: z.string().optional(),
  timeZone: z.string().refine(isTimeZone, 'Expected a time zone, such as Europe/Paris').optional(),
});
