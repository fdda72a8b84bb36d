import { Temporal } from 'temporal-polyfill';
import type { Period } from '../components/protocol/arcade.js';

/** One day or week. Times are milliseconds since 1970. */
export interface Span {
  /** Such as `week-2027-01-04`. */
  readonly name: string;
  readonly startsAt: number;
  readonly endsAt: number;
  /** When it stops being the previous one. */
  readonly expiresAt: number;
}

type Spans = Readonly<Record<Exclude<Period, 'all'>, Span>>;

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Temporal.ZonedDateTime(0n, name));
  } catch {
    return false;
  }
}

/** The days, and the weeks from Monday, of a time zone. */
export class Calendar {
  /** Nearly every question is about the same day as the one before. */
  private latest?: Spans;

  constructor(readonly timeZone: string) {}

  at(time: number): Spans {
    if (this.latest && time >= this.latest.day.startsAt && time < this.latest.day.endsAt) return this.latest;
    const today = Temporal.Instant.fromEpochMilliseconds(time)
      .toZonedDateTimeISO(this.timeZone)
      .toPlainDate();
    const monday = today.subtract({ days: today.dayOfWeek - 1 });
    return (this.latest = {
      day: this.span('day', today, 1),
      'previous-day': this.span('day', today.subtract({ days: 1 }), 1),
      week: this.span('week', monday, 7),
      'previous-week': this.span('week', monday.subtract({ days: 7 }), 7),
    });
  }

  private span(kind: string, first: Temporal.PlainDate, days: number): Span {
    const after = (spans: number): number =>
      first.add({ days: spans * days }).toZonedDateTime(this.timeZone).epochMilliseconds;
    return { name: `${kind}-${first.toString()}`, startsAt: after(0), endsAt: after(1), expiresAt: after(2) };
  }
}
