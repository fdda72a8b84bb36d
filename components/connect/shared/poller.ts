import { type Cancel, type Clock, systemClock } from '../../elements/core/clock.js';

const LEAST_GAP_MS = 200;
const RETRY_MS = { first: 1000, longest: 15_000 };

/** Gives how long to wait before the next time, or nothing to wait until it is woken. */
type Task = () => Promise<number | undefined>;

/**
 * Runs a task again and again, one at a time and at most five times a second. One that fails is tried again ever less
 * often. It rests while the page is hidden, and runs at once when the page or the network comes back.
 */
export class Poller {
  /** Whether the task failed the last time. */
  hasFailed = false;

  private listening?: AbortController;
  private cancelTimer?: Cancel;
  private startedAt = -Infinity;
  private retryMs = RETRY_MS.first;
  private isBusy = false;
  private isWantedAgain = false;

  /** `settled` is called after each run, with its error if it failed. */
  constructor(
    private readonly task: Task,
    private readonly settled?: (error?: unknown) => void,
    private readonly clock: Clock = systemClock,
  ) {}

  start(): void {
    if (this.listening) return;
    const { signal } = (this.listening = new AbortController());
    const wake = (): unknown => document.hidden || this.soon();
    addEventListener('online', wake, { signal });
    document.addEventListener('visibilitychange', wake, { signal });
    this.soon();
  }

  stop(): void {
    this.listening?.abort();
    this.listening = undefined;
    this.cancelTimer?.();
  }

  /** Runs the task as soon as it may. However often this is called meanwhile, that is once. */
  soon(): void {
    if (this.isBusy) this.isWantedAgain = true;
    else this.runAfter(this.startedAt + LEAST_GAP_MS - this.clock.now(), true);
  }

  private runAfter(milliseconds: number, evenIfHidden = false): void {
    this.cancelTimer?.();
    if (!this.listening) return;
    this.cancelTimer = this.clock.after(Math.max(0, milliseconds), () => {
      if (evenIfHidden || !document.hidden) void this.run();
    });
  }

  private async run(): Promise<void> {
    let wait: number | undefined;
    let error: unknown;
    this.isBusy = true;
    this.isWantedAgain = false;
    this.startedAt = this.clock.now();
    try {
      wait = await this.task();
      this.hasFailed = false;
      this.retryMs = RETRY_MS.first;
    } catch (thrown) {
      error = thrown;
      this.hasFailed = true;
      // A class that lost its server together does not all come back at the same moment.
      wait = this.retryMs * (0.5 + Math.random() / 2);
      this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.longest);
    }
    this.isBusy = false;
    if (this.isWantedAgain) this.soon();
    else if (wait !== undefined) this.runAfter(wait);
    if (this.listening) this.settled?.(error);
  }
}
