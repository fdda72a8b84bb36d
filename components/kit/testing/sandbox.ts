import { ignoreStrayTaps } from '../../elements/core/stray-taps.js';
import { Replacements } from './replacements.js';

interface Listening {
  readonly target: EventTarget;
  readonly type: string;
  readonly listener: unknown;
  readonly signal?: AbortSignal;
}

export const STORAGES = ['localStorage', 'sessionStorage'];

const TIMERS = {
  setTimeout: 'clearTimeout',
  setInterval: 'clearInterval',
  requestAnimationFrame: 'cancelAnimationFrame',
} as const;

const outlivesGames = (target: EventTarget): boolean =>
  target instanceof MediaQueryList ||
  [window, document, document.documentElement, document.body, visualViewport].some((each) => each === target);

function memoryStorage(): Storage {
  const methods = {
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key: string, value: unknown) => void (items[key] = String(value)),
    removeItem: (key: string) => void delete items[key],
    clear: () => Object.keys(items).forEach(methods.removeItem),
    key: (index: number) => Object.keys(items)[index] ?? null,
    get length() {
      return Object.keys(items).length;
    },
  };
  const items = Object.create(methods) as Record<string, string>;
  return items as unknown as Storage;
}

/** The page as a game under check finds it: storage in memory, no speakers, and a note of all that it takes hold of. */
export class Sandbox extends Replacements {
  /** What set each of the browser's timers that is waiting. None of them ever runs. */
  readonly timers = new Map<number, string>();
  readonly openAudio = new Set<BaseAudioContext>();
  readonly storage = memoryStorage();

  private listening: Listening[] = [];
  /** Every game and dialog on the page shares these, so they may rightly outlast one. */
  private readonly sharedListeners = new Set<unknown>();

  constructor() {
    super();
    for (const name of STORAGES) this.set(window, name, this.storage);
    this.setHidden(false);
    this.holdTimers();
    this.silenceAudio();
    this.watchListeners();
  }

  /** The events that are still listened for on the window, the document and their like. */
  get listeners(): string[] {
    return this.listening
      .filter(({ listener, signal }) => !signal?.aborted && !this.sharedListeners.has(listener))
      .map(({ type }) => type);
  }

  setHidden(isHidden: boolean): void {
    this.set(document, 'hidden', isHidden);
    this.set(document, 'visibilityState', isHidden ? 'hidden' : 'visible');
  }

  private holdTimers(): void {
    // Counting down, they cannot be taken for the browser's own.
    let id = 0;
    for (const [set, clear] of Object.entries(TIMERS)) {
      const clearReal = window[clear].bind(window);
      this.set(window, set, () => (this.timers.set(--id, set), id));
      this.set(window, clear, (timer: number) => this.timers.delete(timer) || clearReal(timer));
    }
  }

  private silenceAudio(): void {
    const { openAudio } = this;
    class SilentContext extends OfflineAudioContext {
      constructor() {
        super(1, 128, 44_100);
        openAudio.add(this);
      }
      override get state(): AudioContextState {
        return openAudio.has(this) ? 'running' : 'closed';
      }
      override resume(): Promise<void> {
        return Promise.resolve();
      }
      close(): Promise<void> {
        openAudio.delete(this);
        return Promise.resolve();
      }
    }
    this.set(window, 'AudioContext', SilentContext);
  }

  private watchListeners(): void {
    type Arguments = Parameters<EventTarget['addEventListener']>;
    const spyOn = (
      method: keyof EventTarget,
      note: (target: EventTarget, ...args: Arguments) => void,
    ): void => {
      const real = EventTarget.prototype[method];
      this.set(EventTarget.prototype, method, function (this: EventTarget | undefined, ...args: Arguments) {
        const target = this ?? window;
        if (outlivesGames(target)) note(target, ...args);
        Reflect.apply(real, target, args);
      });
    };
    spyOn('addEventListener', (target, type, listener, options) => {
      const signal = typeof options === 'object' ? options.signal : undefined;
      this.listening.push({ target, type, listener, signal });
    });
    spyOn('removeEventListener', (target, type, listener) => {
      this.listening = this.listening.filter(
        (each) => each.target !== target || each.type !== type || each.listener !== listener,
      );
    });
    const stopIgnoring = ignoreStrayTaps(new EventTarget());
    for (const { listener } of this.listening) this.sharedListeners.add(listener);
    stopIgnoring();
  }
}
