/** Of answers that cross, lets only the last one asked for count. */
export class LatestRequest {
  private latest?: Promise<unknown>;

  /** Resolves to the answer, or to undefined if another request was made meanwhile. */
  async answer<Answer>(request: Promise<Answer>): Promise<Answer | undefined> {
    this.latest = request;
    const answer = await request;
    return request === this.latest ? answer : undefined;
  }

  /** Lets no answer count that has been asked for so far. */
  cancel(): void {
    this.latest = undefined;
  }
}
