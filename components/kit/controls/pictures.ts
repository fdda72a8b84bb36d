/** A deck's pictures, fetched out of the DOM: each is ready when its card turns, and gives nothing away before. */
export class Pictures {
  status: 'loading' | 'ready' | 'failed' = 'loading';

  private readonly images: HTMLImageElement[];

  /** `onSettled` is called once: when all have come, or one has failed. */
  constructor(
    addresses: readonly string[],
    private readonly onSettled?: (hasFailed: boolean) => void,
  ) {
    let missing = addresses.length;
    this.images = addresses.map((src) =>
      Object.assign(new Image(), {
        onload: () => --missing || this.settle('ready'),
        onerror: () => this.settle('failed'),
        src,
      }),
    );
  }

  /** Stops waiting. Pictures that come later change nothing. */
  giveUp(): void {
    this.settle('failed');
  }

  /** Drops the pictures, and the requests for any that have not come. */
  dispose(): void {
    for (const image of this.images) {
      image.onload = image.onerror = null;
      image.removeAttribute('src');
    }
  }

  private settle(status: 'ready' | 'failed'): void {
    if (this.status !== 'loading') return;
    this.status = status;
    this.onSettled?.(status === 'failed');
  }
}
