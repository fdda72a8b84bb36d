import { resolve } from 'node:path';
import { z } from 'zod';
import { isTimeZone } from './calendar.js';
import { LIMITS, MEGABYTE } from './limits.js';
import { OperatorError } from './refusal.js';

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(least, error).max(most, error));
}

function address(protocol: RegExp, example: string): z.ZodString {
  const isAddress = (text: string): boolean => URL.canParse(text) && protocol.test(text);
  return z.string().refine(isAddress, { error: `must be an address such as ${example}`, abort: true });
}

/** Spaces around an item, empty items and repeats are dropped. */
const commaList = (text: string): string[] =>
  [...new Set(text.split(',').map((item) => item.trim()))].filter(Boolean);

const SPRITES_EXAMPLE = 'https://sprites.example/{id}.png';

const environment = z
  .object({
    PORT: wholeNumber(0, 65_535).default(3000),
    HOST: z.union([z.hostname(), z.ipv6()], 'must be a host name or an IP address').default('127.0.0.1'),
    DATA_DIR: z.string().default('./data'),
    DATABASE_URL: address(/^postgres(ql)?:\/\//, 'postgres://user:password@host/database').optional(),
    SESSION_SECRET: z.string().min(16, 'must be at least 16 characters long').optional(),
    PUBLIC_URL: address(/^https?:\/\//, 'https://arcade.example').optional(),
    TRUST_PROXY: wholeNumber(0, 16).default(0),
    SMTP_URL: address(/^smtps?:\/\//, 'smtps://user:password@mail.example').optional(),
    FEEDBACK_TO: z
      .string()
      .regex(/^[^\s@,;<>]+@[^\s@,;<>]+$/, 'must be one email address')
      .optional(),
    MATCH_UP_SPRITES: address(/^https?:\/\/[\w.:[\]-]+\//, SPRITES_EXAMPLE)
      .includes('{id}', { error: `must have {id} in its path, as in ${SPRITES_EXAMPLE}` })
      .optional(),
    TIME_ZONE: z.string().refine(isTimeZone, 'must name a time zone, such as Europe/London').default('UTC'),
    BRAND: z.string().optional(),
    EXTRA_GAMES: z.string().default('').transform(commaList),
    ROOMS: z
      .enum(['accounts', 'moderators', 'off'], 'must be accounts, moderators or off')
      .default('accounts'),
    REGISTRATION: z.enum(['open', 'closed'], 'must be open or closed').default('open'),
    STORAGE_LIMIT_MB: wholeNumber(1, 100_000_000).default(LIMITS.storageBytes / MEGABYTE),
    BACKUP_DAYS: wholeNumber(1, 3650).optional(),
  })
  .refine(({ SMTP_URL, FEEDBACK_TO }) => !SMTP_URL || FEEDBACK_TO, {
    path: ['FEEDBACK_TO'],
    error: 'must be set when SMTP_URL is',
  });

export const VARIABLES = Object.keys(environment.shape);

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrl?: string;
  readonly sessionSecret?: string;
  readonly publicUrl?: string;
  /** How many proxies stand in front. */
  readonly trustProxy: number;
  readonly mail?: { readonly smtpUrl: string; readonly to: string };
  readonly matchUpSprites?: string;
  readonly timeZone: string;
  /** The path of a brand file. */
  readonly brandFile?: string;
  /** Paths of modules, as they were typed. */
  readonly extraGames: readonly string[];
  /** Who may store decks and make rooms. */
  readonly makers: 'accounts' | 'moderators' | 'off';
  /** Closed, it takes an invite. */
  readonly registration: 'open' | 'closed';
  /** For all decks, media and rooms' games together. */
  readonly storageBytes: number;
  /** How long the operator keeps backups, for the privacy page. */
  readonly backupDays?: number;
}

/** Reads the settings. An empty variable counts as unset. No message repeats a value, which may hold a password. */
export function readConfig(variables: Readonly<Record<string, string | undefined>>): Config {
  const { data, error } = environment.safeParse(
    Object.fromEntries(Object.entries(variables).filter(([, value]) => value)),
  );
  if (!data) throw new OperatorError(`${error.issues[0]?.path.join()} ${error.issues[0]?.message}.`);
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    sessionSecret: data.SESSION_SECRET,
    publicUrl: data.PUBLIC_URL,
    trustProxy: data.TRUST_PROXY,
    mail: data.SMTP_URL && data.FEEDBACK_TO ? { smtpUrl: data.SMTP_URL, to: data.FEEDBACK_TO } : undefined,
    matchUpSprites: data.MATCH_UP_SPRITES,
    timeZone: data.TIME_ZONE,
    brandFile: data.BRAND,
    extraGames: data.EXTRA_GAMES,
    makers: data.ROOMS,
    registration: data.REGISTRATION,
    storageBytes: data.STORAGE_LIMIT_MB * MEGABYTE,
    backupDays: data.BACKUP_DAYS,
  };
}
