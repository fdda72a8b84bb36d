import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Cancel, Clock } from '../../platform/clock.js';
import type { DeckFace } from '../../rules/deck.js';

interface Item {
  readonly element: HTMLImageElement | HTMLAudioElement;
  /** One that is `missing` has failed, or is late and may yet come. */
  status: 'loading' | 'ready' | 'missing';
}

const OGG_OR_WEBM = /[./](og[ag]|opus|web[am])\b/i;

/** Loads pictures and sounds ahead, outside the DOM, where they give nothing away. Its host is redrawn as each comes. */
export class MediaLoader implements ReactiveController {
  private readonly items = new Map<string, Item>();
  private awaited: readonly Item[] = [];
  private upcoming: readonly DeckFace[] = [];
  private cancelTimeout?: Cancel;
  private sounding?: HTMLAudioElement;

  /** Whatever has not come after `timeoutMs` counts as missing. */
  constructor(
    private readonly host: ReactiveControllerHost & { readonly clock: Clock },
    private readonly timeoutMs = 10_000,
  ) {
    host.addController(this);
  }

  get isLoading(): boolean {
    return this.awaited.some(({ status }) => status === 'loading');
  }

  get hasMissing(): boolean {
    return this.awaited.some(({ status }) => status === 'missing');
  }

  /** Fetches what some faces need, and after that what the `upcoming` ones do. It lets go of all else. */
  load(faces: readonly DeckFace[], upcoming: readonly DeckFace[] = []): void {
    const wanted = new Set([...faces, ...upcoming].flatMap(({ image, audio }) => [image, audio]));
    for (const [address, { element, status }] of this.items) {
      if (wanted.has(address) && status !== 'missing') continue;
      element.onload = element.oncanplaythrough = element.onsuspend = element.onerror = null;
      element.removeAttribute('src');
      if (element instanceof HTMLAudioElement) element.load();
      this.items.delete(address);
    }
    // A `data:` address needs no network, so it is not waited for.
    this.awaited = this.fetch(faces).filter(({ element }) => !element.src.startsWith('data:'));
    this.upcoming = upcoming;
    this.cancelTimeout?.();
    if (this.isLoading) this.cancelTimeout = this.host.clock.after(this.timeoutMs, () => this.giveUp());
    else this.fetch(upcoming);
  }

  /** Whether a sound is missing, and its format may be why. An address need not name the format. */
  isUnplayable(address = ''): boolean {
    const { element, status } = this.items.get(address) ?? {};
    if (status !== 'missing' || !(element instanceof HTMLAudioElement)) return false;
    return OGG_OR_WEBM.test(address) || !element.canPlayType('audio/ogg; codecs=opus');
  }

  /**
   * A face as it can be shown: its description stands in for whatever is missing. A description may be the answer, so
   * a sound that this browser would never play keeps its loudspeaker.
   */
  available(face: DeckFace): DeckFace {
    const [image, audio] = [face.image, face.audio].map((address) =>
      address && this.items.get(address)?.status === 'missing' && !this.isUnplayable(address)
        ? undefined
        : address,
    );
    return {
      ...face,
      image,
      audio,
      text: image === face.image && audio === face.audio ? face.text : face.description,
    };
  }

  /** Plays a loaded sound from its start, in place of any other. */
  playSound(address: string): void {
    this.stopSound();
    const { element } = this.items.get(address) ?? {};
    this.sounding = element instanceof HTMLAudioElement ? element : undefined;
    if (!this.sounding) return;
    this.sounding.currentTime = 0;
    // The next card may cut it short, and a failure is known by its error event.
    this.sounding.play().catch(() => undefined);
  }

  stopSound(): void {
    this.sounding?.pause();
  }

  hostDisconnected(): void {
    this.stopSound();
    this.load([]);
  }

  private fetch(faces: readonly DeckFace[]): Item[] {
    return faces.flatMap(({ image, audio }) => [
      ...(image ? [this.items.get(image) ?? this.add(image, new Image())] : []),
      ...(audio
        ? [this.items.get(audio) ?? this.add(audio, Object.assign(new Audio(), { preload: 'auto' }))]
        : []),
    ]);
  }

  private add(address: string, element: Item['element']): Item {
    const item: Item = { element, status: 'loading' };
    element.onload = element.oncanplaythrough = () => this.settle(item, 'ready');
    // A phone may fetch no more of a sound until it is played.
    element.onsuspend = () => item.status === 'loading' && this.settle(item, 'ready');
    element.onerror = () => this.settle(item, 'missing');
    element.src = address;
    if (element instanceof HTMLAudioElement) element.load();
    this.items.set(address, item);
    return item;
  }

  private giveUp(): void {
    for (const item of this.awaited) if (item.status === 'loading') this.settle(item, 'missing');
  }

  private settle(item: Item, status: Item['status']): void {
    item.status = status;
    this.host.requestUpdate();
    if (this.isLoading) return;
    this.cancelTimeout?.();
    this.fetch(this.upcoming);
  }
}
