import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import { Poller } from '../../../components/client/poller.js';

/** A request that is made again as often as its answer says. An answer to an earlier request never replaces a later one. */
export class PolledTask<Answer extends { readonly pollMs: number }> {
  /** The last answer, which stays when a request fails. */
  value?: Answer;
  readonly poller: Poller;
  private readonly task: Task<[], Answer>;

  constructor(
    host: ReactiveControllerHost,
    request: () => Promise<Answer>,
    settled: (error?: unknown) => void,
  ) {
    this.task = new Task(host, { task: request, onComplete: (answer) => (this.value = answer) });
    this.poller = new Poller(async () => (await this.refresh()).pollMs, settled);
  }

  refresh(): Promise<Answer> {
    void this.task.run();
    return this.task.taskComplete;
  }
}
