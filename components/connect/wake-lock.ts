import type { ReactiveController, ReactiveElement } from 'lit';

/** Keeps the screen on while its host is connected and wants that, so that a device in the lobby does not miss a race. */
export class WakeLockController implements ReactiveController {
  /** It gives nothing if the browser refused, as it may in a frame or on a low battery. */
  private request?: Promise<WakeLockSentinel | undefined>;

  /** `isWanted` is asked after each of the host's updates. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly isWanted: () => boolean,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.follow);
    if (this.host.hasUpdated) this.follow();
  }

  hostUpdated(): void {
    this.follow();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.follow);
    this.follow();
  }

  /** A browser takes the lock from a hidden page, so it is asked for again when the page comes back. */
  private readonly follow = (): void => {
    if (this.host.isConnected && !document.hidden && this.isWanted()) {
      // eslint-disable-next-line tscompat/tscompat -- With no HTTPS, or in Firefox before 126, the screen sleeps as usual.
      this.request ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      void this.request?.then((lock) => lock?.release());
      this.request = undefined;
    }
  };
}
