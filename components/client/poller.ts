import type { Cancel } from '../platform/clock.js';
import { browser, type Environment } from './environment.js';

const LEAST_GAP_MS = 200;
const LONGEST_RETRY_MS = 15_000;

/** Gives how long to wait before the next time, or nothing to wait until it is woken. */
type Task = () => Promise<number | undefined>;

/** Unlike a timer, this is not slowed in a hidden tab, and runs even if the page is about to be left. */
function afterThisTask(callback: () => void): Cancel {
  let isCancelled = false;
  queueMicrotask(() => isCancelled || callback());
  return () => void (isCancelled = true);
}

/**
 * Runs a task again and again, one at a time and by default at most five times a second. One that fails is tried again ever less
 * often. It rests while the page is hidden, and runs at once when the page or the network comes back.
 */
export class Poller {
  private stopListening?: Cancel;
  private cancelTimer?: Cancel;
  private startedAt = -Infinity;
  private failures = 0;
  /** `gapMs` is set if another run was asked for meanwhile. */
  private running?: { gapMs?: number };

  /** `settled` is called after each run, with its error if it failed. */
  constructor(
    private readonly task: Task,
    private readonly settled?: (error?: unknown) => void,
    private readonly environment: Environment = browser,
    private readonly firstRetryMs = 1000,
  ) {}

  /** Whether the task failed the last time. */
  get hasFailed(): boolean {
    return this.failures > 0;
  }

  get isStarted(): boolean {
    return Boolean(this.stopListening);
  }

  start(): void {
    if (this.isStarted) return;
    this.stopListening = this.environment.onWake(() => this.soon(0));
    this.soon();
  }

  stop(): void {
    this.stopListening?.();
    this.stopListening = undefined;
    this.cancelTimer?.();
  }

  /** Runs the task once `gapMs` has passed since it last began. However often this is called meanwhile, that is once. */
  soon(gapMs = LEAST_GAP_MS): void {
    if (this.running) this.running.gapMs = Math.min(gapMs, this.running.gapMs ?? gapMs);
    else this.runAfter(this.startedAt + gapMs - this.environment.clock.now(), true);
  }

  /** Runs the task at once, and ignores how any run that is under way ends. */
  restart(): void {
    this.running = undefined;
    this.soon(0);
  }

  private runAfter(milliseconds: number, evenIfHidden = false): void {
    this.cancelTimer?.();
    if (!this.isStarted) return;
    const run = (): unknown => (evenIfHidden || !this.environment.isHidden()) && this.run();
    this.cancelTimer =
      milliseconds > 0 ? this.environment.clock.after(milliseconds, run) : afterThisTask(run);
  }

  private async run(): Promise<void> {
    const running: Poller['running'] = (this.running = {});
    this.startedAt = this.environment.clock.now();
    const [result] = await Promise.allSettled([this.task()]);
    if (running !== this.running) return;
    this.running = undefined;
    this.failures = result.status === 'rejected' ? this.failures + 1 : 0;
    const wait = result.status === 'rejected' ? this.retryDelay() : result.value;
    if (running.gapMs !== undefined) this.soon(running.gapMs);
    else if (wait !== undefined) this.runAfter(Math.max(1, wait));
    if (this.isStarted) this.settled?.(result.status === 'rejected' ? result.reason : undefined);
  }

  /** Partly random, so that a class which lost its server together does not all come back at the same moment. */
  private retryDelay(): number {
    const longest = Math.min(this.firstRetryMs * 2 ** (this.failures - 1), LONGEST_RETRY_MS);
    return longest * (0.5 + Math.random() / 2);
  }
}
