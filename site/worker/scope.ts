// TypeScript's library for workers cannot be loaded beside the DOM's, so this declares what is used of it.

export interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends ExtendableEvent {
  readonly request: Request;
  respondWith(answer: Promise<Response>): void;
}

interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: FetchEvent;
  /** From a page that has been opened, with its address. */
  message: ExtendableEvent & { readonly data: string };
}

interface ServiceWorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly navigator: { readonly connection?: { readonly saveData: boolean } };
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ readonly url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}

export const worker = self as unknown as ServiceWorkerScope;

/** The arcade's address. In the static build it may have a path. */
export const ROOT = worker.registration.scope;

/** An address from the arcade's root, with no query. Undefined for one outside the arcade. */
export const pathOf = (url: string): string | undefined =>
  url.startsWith(ROOT) ? url.slice(ROOT.length).replace(/[?#].*/, '') : undefined;

/** Whether the player has asked the browser to use less data. */
export const savesData = (): boolean => Boolean(worker.navigator.connection?.saveData);
