import type { Cancel, Clock } from '../../platform/clock.js';
import type { DeckFace } from '../../rules/deck.js';

/** After so long a level begins without what has not come. */
const PATIENCE_MS = 10_000;

interface Item {
  readonly element: HTMLImageElement | HTMLAudioElement;
  /** One that is `missing` has failed, or is late and may yet come. */
  status: 'loading' | 'ready' | 'missing';
}

/** A level's pictures and sounds, fetched out of the DOM, where they give nothing away. */
export class Media {
  private readonly items = new Map<string, Item>();
  private awaited: readonly Item[] = [];
  private upcoming: readonly DeckFace[] = [];
  private cancelPatience?: Cancel;
  private sounding?: HTMLAudioElement;

  constructor(private readonly host: { readonly clock: Clock; requestUpdate(): void }) {}

  get isLoading(): boolean {
    return this.awaited.some(({ status }) => status === 'loading');
  }

  /** Fetches what some faces need, and after that what the `upcoming` ones do. It lets go of all else. */
  prepare(faces: readonly DeckFace[], upcoming: readonly DeckFace[] = []): void {
    const wanted = new Set([...faces, ...upcoming].flatMap(({ image, audio }) => [image, audio]));
    for (const [address, { element, status }] of this.items) {
      if (wanted.has(address) && status !== 'missing') continue;
      element.onload = element.oncanplaythrough = element.onsuspend = element.onerror = null;
      element.removeAttribute('src');
      if (element instanceof HTMLAudioElement) element.load();
      this.items.delete(address);
    }
    // What is written into its own address has nowhere to come from.
    this.awaited = this.fetch(faces).filter(({ element }) => !element.src.startsWith('data:'));
    this.upcoming = upcoming;
    this.cancelPatience?.();
    if (this.isLoading) this.cancelPatience = this.host.clock.after(PATIENCE_MS, () => this.giveUp());
    else this.fetch(upcoming);
  }

  /** A face as it can be shown: its description stands in for whatever is missing. */
  available(face: DeckFace): DeckFace {
    const [image, audio] = [face.image, face.audio].map((address) =>
      address && this.items.get(address)?.status === 'missing' ? undefined : address,
    );
    return {
      ...face,
      image,
      audio,
      text: image === face.image && audio === face.audio ? face.text : face.description,
    };
  }

  /** Plays a sound from its start, in place of any other. With no address, there is silence. */
  sound(address = ''): void {
    this.sounding?.pause();
    const { element } = this.items.get(address) ?? {};
    this.sounding = element instanceof HTMLAudioElement ? element : undefined;
    if (!this.sounding) return;
    this.sounding.currentTime = 0;
    // The next card may cut it short, and a failure is known by its error event.
    this.sounding.play().catch(() => undefined);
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
    this.cancelPatience?.();
    this.fetch(this.upcoming);
  }
}
