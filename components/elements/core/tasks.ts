interface Scheduler {
  postTask(work: () => void, options: { priority: 'user-blocking' }): Promise<void>;
}

/**
 * Ends the task under way, so that input is not kept waiting by a long one, and goes on ahead of all other work. Where
 * the browser has no scheduler it goes straight on.
 */
export async function nextTask(): Promise<void> {
  await (globalThis as { scheduler?: Scheduler }).scheduler?.postTask(() => undefined, {
    priority: 'user-blocking',
  });
}
