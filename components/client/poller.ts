import type { Cancel } from '../platform/clock.js';
import { browser, type Environment } from './environment.js';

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

  private stopListening?: Cancel;
  private cancelTimer?: Cancel;
  private startedAt = -Infinity;
  private retryMs = RETRY_MS.first;
  private running?: { isWantedAgain: boolean };

  /** `settled` is called after each run, with its error if it failed. */
  constructor(
    private readonly task: Task,
    private readonly settled?: (error?: unknown) => void,
    private readonly environment: Environment = browser,
  ) {}

  get isStarted(): boolean {
    return Boolean(this.stopListening);
  }

  start(): void {
    if (this.isStarted) return;
    this.stopListening = this.environment.onWake(() => this.soon());
    this.soon();
  }

  stop(): void {
    this.stopListening?.();
    this.stopListening = undefined;
    this.cancelTimer?.();
  }

  /** Runs the task as soon as it may. However often this is called meanwhile, that is once. */
  soon(): void {
    if (this.running) this.running.isWantedAgain = true;
    else this.runAfter(this.startedAt + LEAST_GAP_MS - this.environment.clock.now(), true);
  }

  /** Runs the task at once, and ignores how any run that is under way ends. */
  restart(): void {
    this.running = undefined;
    this.retryMs = RETRY_MS.first;
    this.runAfter(0, true);
  }

  private runAfter(milliseconds: number, evenIfHidden = false): void {
    this.cancelTimer?.();
    if (!this.isStarted) return;
    this.cancelTimer = this.environment.clock.after(Math.max(0, milliseconds), () => {
      if (evenIfHidden || !this.environment.isHidden()) void this.run();
    });
  }

  private async run(): Promise<void> {
    const running = (this.running = { isWantedAgain: false });
    this.startedAt = this.environment.clock.now();
    const [result] = await Promise.allSettled([this.task()]);
    if (running !== this.running) return;
    this.running = undefined;
    this.hasFailed = result.status === 'rejected';
    // At random, so that a class which lost its server together does not all come back at the same moment.
    const wait = result.status === 'rejected' ? this.retryMs * (0.5 + Math.random() / 2) : result.value;
    this.retryMs = this.hasFailed ? Math.min(2 * this.retryMs, RETRY_MS.longest) : RETRY_MS.first;
    if (running.isWantedAgain) this.soon();
    else if (wait !== undefined) this.runAfter(wait);
    if (this.isStarted) this.settled?.(result.status === 'rejected' ? result.reason : undefined);
  }
}
