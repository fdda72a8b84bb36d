import type { Period } from '../../../components/protocol/arcade.js';

/** From its start until just before its end, in milliseconds since 1970. */
export interface Span {
  readonly startsAt: number;
  readonly endsAt: number;
}

/** A day, or a week from Monday, in the device's time zone. All time has no span. */
export function spanOf(period: Period, now: number): Span | undefined {
  if (period === 'all') return undefined;
  const today = new Date(now);
  // By the calendar, since a day on which the clocks change does not have 24 hours.
  const midnight = (daysOn: number): number =>
    new Date(today.getFullYear(), today.getMonth(), today.getDate() + daysOn).getTime();
  const [days, daysIn] = period.endsWith('week') ? [7, (today.getDay() + 6) % 7] : [1, 0];
  const first = -daysIn - (period.startsWith('previous') ? days : 0);
  return { startsAt: midnight(first), endsAt: midnight(first + days) };
}
