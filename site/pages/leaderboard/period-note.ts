import type { Period } from '../../../components/protocol/arcade.js';
import { DATE_LANGUAGE, LANGUAGE } from '../../scripts/page/say.js';
import { say } from './say.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const WHEN = new Intl.DateTimeFormat(DATE_LANGUAGE, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: 'numeric',
});
const SOON = new Intl.RelativeTimeFormat(LANGUAGE);

export const hasEnded = (period: Period): boolean => period.startsWith('previous');

/** Rounded down, so that nobody counts on time that they do not have. */
function timeLeft(ms: number): string {
  if (ms >= 2 * DAY) return SOON.format(Math.floor(ms / DAY), 'day');
  if (ms >= 2 * HOUR) return SOON.format(Math.floor(ms / HOUR), 'hour');
  return SOON.format(Math.max(1, Math.floor(ms / MINUTE)), 'minute');
}

/** When a day or a week ends or ended, by the reader's own clock. */
export function describeEnd(period: Period, endsAt: number): string {
  const when = WHEN.format(endsAt);
  return hasEnded(period)
    ? say('ended', { when })
    : say('ends', { when, soon: timeLeft(endsAt - Date.now()) });
}
